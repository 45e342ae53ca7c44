### What a user is told about a run that takes long.

slow-launch = This launch of `{ $kernel }` will take about { $seconds } s on the simulator.
slow-so-far = This run has taken { $seconds } s so far, since it is slower here than a build by nvcc.
slow-run = { $outlook } For a quicker run, use { $ways ->
    [checked-simulator] a smaller size or fewer repeats, `cuda-learn run --no-checks`, or a GPU
    [simulator] a smaller size or fewer repeats, or a GPU
   *[gpu] a smaller size or fewer repeats
}. Ctrl-C stops it.
