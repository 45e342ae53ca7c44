### What `--help` says of the limits and the back ends.

usage-limits = Limits
usage-max-steps = Work for host code, and again for kernels [default: 100M in an exercise, 2T in a program]
usage-max-memory = Bytes that the code may allocate [default: 256M in an exercise, what the machine has in a program]
usage-max-output = Bytes that the code may print [default: 1M in an exercise, 64M in a program]
usage-max-time = Time for one run [default: 120 in an exercise, 300 in a program]
usage-max-compile-time = Time for compiling one file [default: 20 in an exercise, 40 in a program]
usage-max-source = Bytes in a source file [default: 1M in an exercise, 16M in a program]
usage-max-cores = Cores for the simulator [default: 1 in an exercise, all in a program]

usage-backend-auto = The GPU if one works, else the simulator
usage-backend-gpu = The GPU, or an error
usage-backend-sim = The simulator
