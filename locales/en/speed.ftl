### What a user is told about a run that takes long.

slow-launch = This launch of `{ $kernel }` will take about { $seconds } s on the simulator.
slow-launches = The simulator has spent { $seconds } s on this program's launches so far.
slow-run = { $outlook } { $has_checks ->
    [true] For a quicker run, use a smaller size or fewer repeats, `cuda-learn run --no-checks`, or a GPU.
   *[false] For a quicker run, use a smaller size or fewer repeats, or a GPU.
} Ctrl-C stops it.
