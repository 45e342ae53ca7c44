### Graphs, and capturing streams into them.

## Beginning and ending a capture

capture-begun-here = the capture begins here
capture-bad-mode = `cudaStreamBeginCapture` is given { $mode }, which is no capture mode
capture-bad-mode-help = The usual mode is `cudaStreamCaptureModeGlobal`.
capture-of-default = the default stream cannot be captured
capture-of-default-help = Make a stream with `cudaStreamCreate`, capture that one, and give it to each launch and copy.
capture-twice = this stream is being captured already
capture-twice-help = End the first capture with `cudaStreamEndCapture` before you begin another.
capture-not-begun = `cudaStreamEndCapture` is given a stream that is not being captured
capture-unmatched = `cudaStreamEndCapture` is given a stream that joined the capture later
capture-same-stream-help = End a capture once, in the stream that was given to `cudaStreamBeginCapture`.
capture-unjoined = the capture ends while work in another stream has not been joined back
capture-unjoined-here = nothing waits for this work
capture-unjoined-help = Record an event in the other stream after its last work, and have the first stream `cudaStreamWaitEvent` for it before the capture ends.
capture-empty = this capture has no work in it, so its graph does nothing
capture-empty-here = this uses the default stream, so it runs at once and is not captured

## What a capture does not allow. $user is a function's name or handle-user-launch.

capture-not-allowed = `{ $function }` is not allowed while a stream is being captured
capture-wait-help = Captured work is only written down, so there is nothing to wait for yet. Wait after `cudaGraphLaunch`.
capture-move-call-help = Call it before `cudaStreamBeginCapture`, or after `cudaStreamEndCapture`.
capture-callback-help = Use `cudaLaunchHostFunc`, which a graph can hold.
capture-graph-launch-help = End the capture first. To put one graph inside another, use `cudaGraphAddChildGraphNode`.
capture-blas-result-help = This call waits, to bring its result to the host. Use `CUBLAS_POINTER_MODE_DEVICE`, and keep the result in device memory.
capture-default-stream = { $user } uses the default stream while another stream is being captured
capture-default-stream-help = Give the captured stream to all the work in the capture, as in `kernel<<<blocks, threads, 0, stream>>>`.
capture-use-async-help = Use `{ $function }Async` with the captured stream, or move this call out of the capture.
capture-blas-stream-help = Give the captured stream to `cublasSetStream`, and to the `Async` form of each copy.
capture-merge = this wait would join two separate captures
capture-merge-help = Begin a capture in one stream only. Another stream joins it by waiting for one of its events.
capture-outside-event = a stream that is being captured waits for an event from outside the capture
capture-outside-event-help = A graph cannot depend on work that is not in it. Record the event inside the capture, or wait for it before the capture begins.
capture-event-unusable = `{ $function }` is given an event that was last recorded during a capture
capture-event-unusable-help = Such an event only orders the graph's own nodes, and is never reached. To time a graph or wait for it, record events before and after `cudaGraphLaunch`.
capture-unsupported = cuda-learn does not support `{ $function }` in a capture

## Nodes

graph-too-large = this graph has more than { $limit } nodes
graph-too-large-help = Capture one round of the work, and launch that graph many times.
graph-foreign-node = `{ $function }` is given a node that is not in the graph
graph-foreign-node-help = Use a node from a `cudaGraphAdd` call, or from `cudaGraphGetNodes`, of the same graph. That graph must not have been destroyed.
graph-circle = `{ $function }` is given a graph whose dependencies form a circle
graph-circle-help = No node of the circle could ever start. In `cudaGraphAddDependencies`, the earlier node comes first.
graph-dependency-twice = the graph has this dependency already
graph-dependency-twice-help = Give each dependency once: when its node is added, or in `cudaGraphAddDependencies`.
graph-not-kernel = `{ $function }` is given a node that does not launch a kernel
graph-not-kernel-help = `cudaGraphNodeGetType` tells what each node is.
graph-copy-in-3d = cuda-learn does not support a node that copies in three dimensions, or to or from a `cudaArray`
graph-fill-size = a node cannot fill elements of { $size } bytes
graph-fill-size-help = Set `elementSize` to 1, 2 or 4. `width` counts those elements.

## Launches

graph-launched-here = the graph is launched here
graph-branch = branch { $number } of a graph
graph-unordered-help = Nothing orders these two. In a capture, record an event after the first, and have the second's stream `cudaStreamWaitEvent` for it. For a node that you add yourself, list the first among its dependencies.
graph-timed = this launch is timed, but cuda-learn queues this graph's work piece by piece, so the time is not a graph's
graph-timed-help = The driver gets the graph whole if it has no host function, no copy of pageable memory, and no managed memory to move. Otherwise, build the program with nvcc to time it.
