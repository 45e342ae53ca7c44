### The process that compiles and runs code: its limits, and its failures.

## Options.

limit-bad-amount = give a whole number above 0, with K, M, G or T after it if you like, such as 500M

## Limits that were reached. $is_running is false while the code is being compiled.

limit-source-size = { $name } is longer than { $limit }
limit-source-size-help = Check that it is the right file, or move its data out of it. `--max-source` raises the limit.
limit-run-time = the run took more than { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}
limit-run-time-help = Look for a loop that never ends, or use a smaller size. `--max-time` raises the limit.
limit-compile-time = compiling took more than { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}
limit-compile-time-help = Look for a macro, template or unrolled loop that expands too far. `--max-compile-time` raises the limit.
limit-worker-memory = { $is_running ->
    [true] the run needed more than { $megabytes } MB of memory
   *[false] compiling needed more than { $megabytes } MB of memory
}
limit-worker-memory-help = { $is_running ->
    [true] Look for a loop that never ends, or use a smaller size. `--max-memory` raises the limit.
   *[false] Look for a macro, template or unrolled loop that expands too far. `--max-memory` raises the limit.
}
limit-machine-memory-help = That is three quarters of the memory that was free on this machine. Look for a loop that never ends, use a smaller size, or free some memory.
limit-system-memory = { $is_running ->
    [true] the run was ended by the system, probably because there was not enough memory
   *[false] compiling was ended by the system, probably because there was not enough memory
}
limit-system-memory-help = { $is_running ->
    [true] Look for a loop that never ends, or use a smaller size. Or free some memory.
   *[false] Look for a macro, template or unrolled loop that expands too far. Or free some memory.
}
limit-compiler-crashed = compiling was too much for NVIDIA's compiler, which crashed
limit-compiler-crashed-help = Look for a macro, template or unrolled loop that expands too far. Or nest the code less deeply.

## Failures. $detail is the exit status, and the start of what the process printed.

worker-crashed = cuda-learn itself crashed on this code ({ $detail })
worker-crashed-help = This is our fault, not yours. Please report it, with the file. nvcc can run the code.
worker-died-at-start = the process that runs code did not start ({ $detail }); see `cuda-learn doctor`, or try `--backend sim`
worker-hung-at-start = the process that runs code did not start (it does not answer); see `cuda-learn doctor`, or try `--backend sim`
worker-no-answer = the process that compiles code does not answer
worker-cannot-start = cannot start the process that compiles and runs code
worker-cannot-limit = cannot limit the memory of the process that compiles and runs code
worker-unmeasured = warning: this system's `/proc` does not say how much memory a process uses, so only what a program allocates is limited, and not the compiler's or the checker's memory. Limit memory from outside, such as with a container.
worker-own-file-missing = cannot find this program's own file
worker-cannot-catch-interrupt = cannot catch Ctrl-C
worker-driver-crashed = the GPU's driver crashed
worker-no-gpu = there is no GPU in use; see `cuda-learn doctor`
worker-unexpected-input = the worker was sent input that it did not ask for
worker-session-needs-simulator = a session needs the simulator
worker-session-ended = the session has ended
worker-interrupted = interrupted
