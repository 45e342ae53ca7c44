### Host code's calls to the C library, and what all library calls share. `$function` is the function that is called.

## Limits

host-memory-limit = allocating { $wanted } takes the program past its limit of { $limit }
host-memory-limit-help = Check the size, and free what is no longer needed. `--max-memory` raises the limit.
host-output-limit = the program printed more than { $limit }
host-output-limit-help = Look for a loop that never ends, or print less. `--max-output` raises the limit.
host-callbacks-too-deep = callbacks from `{ $function }` are nested more than { $limit } deep
host-callbacks-too-deep-help = Look for a recursion with no end.

## A library call's reads and writes

# The subject of a sentence about an access.
call-name = `{ $function }`
call-null-pointer-help = Test the pointer first. It may have been given no memory, or come from a call that failed, or be `argv[1]` in a program that is given no argument after `--`.
# $count and $size are numbers of bytes, in words.
call-overrun = `{ $function }` { $is_write ->
    [true] writes
   *[false] reads
} { $count } at offset { $offset } of { $array }, but it has { $size }
call-overrun-pointer-help = This is the address of the pointer { $pointer }. Pass the pointer itself, with no `&`.
call-overrun-outside-help = The pointer is outside the array before the call starts. Check what is added to it.
call-overrun-size-help = The call needs { $needed } there. Make the array larger, or what goes in or out of it smaller.
call-unterminated-string-help = A string needs a '\0' after its last character.
call-free-once-help = Free each allocation once.
call-first-freed-here = it is first freed here

## memset and cudaMemset

memset-swapped = `{ $function }` is told to set 0 bytes of { $array } to { $value }, so it does nothing
memset-swapped-help = The value comes before the count. Swap the two.
memset-element-value = `{ $function }` sets bytes, not elements, so each `{ $element_type }` of { $array } becomes { $actual }, not { $wanted }
memset-byte-value = `{ $function }` sets bytes, not elements, so it puts { $byte } in each byte of { $array }, and not { $wanted } in each element
memset-value-help = It works for 0, and for -1 in integers. For any other value, fill the array with a kernel or a loop.

## Clocks

clock-times-interpreter = this clock is real, but host code runs with checks here, so it times cuda-learn and not your code
clock-times-gpu = this clock can time the GPU, but host code runs with checks here, so this is not its real time
clock-is-stepped = clocks tell no real time while a class is graded, so that every grade can be repeated
clock-help = Do not compare the CPU with the GPU from these times. `cuda-learn profile` counts what a kernel costs, `cuda-learn bench` times one on a GPU, and nvcc builds a program that measures its real times.

## free and delete

libc-free-wild = this frees an address that is in no allocation
libc-free-not-heap = this frees { $array }, which is not on the host's heap
libc-free-only-heap-help = Free only what `malloc` or `new` gave.
libc-free-twice = this frees { $array } a second time
libc-free-inside = this frees a pointer { $offset } bytes from the start of { $array }
libc-free-inside-help = Keep the pointer that `malloc` or `new` gave, and free that.
libc-free-cuda-memory = this frees { $array } with the host's `free` or `delete`
libc-free-device-memory-help = Memory from `cudaMalloc` or `cudaMallocManaged` is released with `cudaFree`.
libc-free-pinned-memory-help = Memory from `cudaMallocHost` or `cudaHostAlloc` is released with `cudaFreeHost`.

## Files and formats

libc-null-file = `{ $function }` is given a null `FILE *`
libc-null-file-help = `fopen` gives NULL when it cannot open the file: check its result.
libc-closed-file = `{ $function }` is given a file that is not open
libc-closed-file-help = Use a `FILE *` only between its `fopen` and its `fclose`.
libc-file-limit = the program wrote more than { $limit } to files
libc-file-limit-help = Look for a loop that never ends. Files have the same limit as memory: `--max-memory` raises it.
# $name is the file's name, in quotes.
libc-file-refused = `{ $function }` may not reach { $name }, so it fails
libc-file-outside-folder-help = Files must be under the current folder. Run from a folder that holds the file, or copy it here.
libc-no-files-help = Only `cuda-learn run FILE` lets a program use files.
libc-too-few-arguments = the format of `{ $function }` asks for more than its arguments
libc-too-few-arguments-help = Give each % in the format one argument, of the type that it names.

## Starting and ending

libc-no-main = the program has no `main`
libc-abort = the program calls `abort`
libc-assertion = the assertion `{ $condition }` fails in host code
libc-assertion-help = Print the values that it tests, and find where they come from.

## What cuda-learn cannot run

libc-system = cuda-learn runs no other programs, so `system` fails
libc-system-help = Build with nvcc if the command matters.
libc-system-windows = `{ $command }` is a command of Windows, and cuda-learn runs no other programs, so `system` fails
libc-system-pause-help = Remove the call: the output stays on the screen without it. `getchar()` waits for Enter on every system.
libc-system-console-help = Remove the call. It only changes how a console window looks.
libc-no-threads = cuda-learn cannot run `{ $function }`: it runs host code as one thread
libc-no-system-calls = cuda-learn cannot run `{ $function }`: it keeps programs away from the operating system
libc-unsupported-help = Your code may be correct. Build it with nvcc.
libc-exception = { $has_text ->
    [true] the program throws an exception that says "{ $text }", and cuda-learn cannot go on after a `throw`
   *[false] the program throws an exception, and cuda-learn cannot go on after a `throw`
}
libc-exception-help = If this should not happen, remove its cause. To run the `catch`, build the program with nvcc.
libc-negative-length = the array `{ $name }` is given a length of { $length }
libc-negative-length-help = A length cannot be negative. Check how it is computed, and whether that overflows.
libc-one-openmp-thread = the program asks OpenMP for { $wanted } threads, and cuda-learn runs host code as one thread
libc-one-openmp-thread-help = A `parallel for` still does all its work, but a `parallel` block runs only once, as thread 0.
