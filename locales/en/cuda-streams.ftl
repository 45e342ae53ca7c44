### Streams, events, and missing waits.

stream-name-default = the default stream
stream-name-number = stream { $number }
stream-name-variable = stream `{ $variable }`

## Handles. $noun is handle-noun, and $user is a function's name or handle-user-launch.

handle-user-launch = the launch
handle-noun = { $kind ->
    [stream] stream
    [graph] graph
    [instance] graph instance
    [cublas] cuBLAS handle
    [array] array
   *[event] event
}
handle-destroyed = the { $noun } given to { $user } has been destroyed
handle-destroyed-help = Destroy it once, after its last use.
handle-never-created = the { $noun } given to { $user } was never created
handle-never-created-help = Create it first, with { $kind ->
    [graph] `cudaStreamEndCapture` or `cudaGraphCreate`
    [instance] `cudaGraphInstantiate`
    [cublas] `cublasCreate`
    [array] `cudaMallocArray`
   *[stream] `cudaStreamCreate` or `cudaEventCreate`
}.
handle-too-many = the program has more than { $limit } { $kind ->
    [stream] streams
    [graph] graphs
    [instance] graph instances
    [cublas] cuBLAS handles
    [array] arrays
   *[event] events
} at once
handle-too-many-help = Reuse them, or destroy them.

## Timing with events

event-not-reached = the time is asked for before the GPU has reached the event
event-not-reached-help = Recording an event only queues it. Call `cudaEventSynchronize` on the second event first.
event-recorded-here = the event is recorded here
event-not-timed = `cudaEventElapsedTime` is given an event that keeps no time
event-not-timed-help = Create it without `cudaEventDisableTiming`.
event-never-recorded = `cudaEventElapsedTime` is given an event that was never recorded
event-never-recorded-help = Call `cudaEventRecord` on each event, one before the work and one after.
event-times-simulator = these events time the simulator, which says nothing about how long a GPU would take
event-times-host-code = host code works between these events, and it runs with checks here, so this is not its real time
stand-in-timed = this call is timed, but cuda-learn's own code stands in for { $library } here, so the time is not { $library }'s
stand-in-timed-help = Do not compare your kernels with this time. To time { $library } itself, build the program with nvcc.

## Missing waits. A mode is "read" or "write", or "use" for a kernel on a real GPU, whose accesses are not known.
## $earlier, $later, $user and $operation are names of kernels or of runtime functions.

sync-queued-here = `{ $operation }` is queued here
sync-output-lost = the program ends without waiting for `{ $kernel }`, so what the GPU printed is lost
sync-output-lost-help = A kernel's `printf` reaches the screen when the host waits. Call `cudaDeviceSynchronize()` after the launch.

sync-host-access = host code { $mode ->
    [read] reads
   *[write] writes
} { $element } while `{ $earlier }` may still be { $earlier_mode ->
    [read] reading
   *[write] writing
} it
sync-host-and-managed-help = A launch returns at once, and managed memory does not wait. Call `cudaDeviceSynchronize()` first.
sync-host-and-kernel-help = A launch returns at once. Call `cudaDeviceSynchronize()` first.
sync-host-and-call-help = An asynchronous call returns at once. Wait first, with `cudaStreamSynchronize` on its stream or `cudaDeviceSynchronize()`.

sync-early-return = `{ $function }` returns { $array } while `{ $earlier }` may still be { $earlier_mode ->
    [read] reading
   *[write] writing
} it
sync-early-return-help = The caller uses the result at once. Wait before returning, with `cudaStreamSynchronize` on each stream or `cudaDeviceSynchronize()`.

sync-two-streams = `{ $later }` in { $stream } { $mode ->
    [read] reads
   *[write] writes
} { $array } while, in { $earlier_stream }, `{ $earlier }` may still be { $earlier_mode ->
    [read] reading
   *[write] writing
} it
sync-two-streams-help = Nothing orders one stream after another. Put both in one stream, or record an event after the first and have the second stream `cudaStreamWaitEvent` for it.

sync-before-allocation = `{ $user }` in { $stream } { $mode ->
    [read] reads
    [write] writes
    [free] frees
   *[use] uses
} { $array }, but { $allocating_stream } may not have allocated it yet
sync-before-allocation-help = The memory exists only once its stream reaches `cudaMallocAsync`. Put both in one stream, or record an event after the allocation and have the other stream `cudaStreamWaitEvent` for it.

sync-async-free-in-use = `cudaFreeAsync` in { $stream } frees { $array } while `{ $user }` in { $user_stream } may still be { $mode ->
    [read] reading
    [write] writing
   *[use] using
} it
sync-async-free-in-use-help = `cudaFreeAsync` waits only for its own stream. Free the memory in the stream that uses it last, or record an event after that use and have the freeing stream `cudaStreamWaitEvent` for it.

sync-free-in-use = `cudaFree` frees { $array } while `{ $user }` in { $user_stream } may still be { $mode ->
    [read] reading
    [write] writing
   *[use] using
} it
sync-free-in-use-help = `cudaFree` does not wait when the memory is from `cudaMallocAsync`. Use `cudaFreeAsync` in the stream that uses it last, or call `cudaStreamSynchronize` first.
