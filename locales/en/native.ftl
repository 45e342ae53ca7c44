usage-run-native = When host code runs as machine code, which is faster and has the same checks
usage-native-auto = Only the loops and functions that run for long
usage-native-always = All that can, from its first step
usage-native-never = Interpret it all
