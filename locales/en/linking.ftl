### Programs of several files, and definitions that are missing.

link-undefined = `{ $name }` is declared but never defined
link-undefined-alone-help = { $is_function ->
    [true] Define it, with the same parameter types.
   *[false] Define it once, without `extern`, outside any function or class.
}
link-undefined-help = { $is_function ->
    [true] Define it with the same parameter types. If it is in another file, add that file: `cuda-learn run main.cu other.cu`.
   *[false] Define it once, without `extern`, outside any function or class. If it is in another file, add that file: `cuda-learn run main.cu other.cu`.
}
# $given is the names of the files that were given.
link-undefined-add-file-help = `{ $file }` defines `{ $name }`, so add that file: `cuda-learn run { $given } { $file }`.
link-undefined-c-name-help = `{ $name }` has a C name in one file and a C++ name in another. Declare it `extern "C"` in each `.cu` and `.cpp` file.
link-undefined-private-help = Another file defines `{ $name }`, but keeps it to itself. Remove the `static` or the unnamed namespace there.
link-defined-twice = `{ $name }` is defined in two files
link-first-defined-here = first defined here
link-two-mains-help = The files of one `run` make one program, which has one `main`. Run each program by itself.
link-defined-in-header-help = Both files include this definition. Mark it `inline`, or move it to one file and leave only a declaration here.
link-defined-twice-help = Keep one definition, or mark each `static` so that it belongs to its own file.
link-across-files-on-gpu = cuda-learn cannot run GPU code that uses `{ $name }` from another file on a real GPU
link-across-files-on-gpu-help = Use `--backend sim`, or move the definition to a header, or build it with `nvcc -rdc=true`.
link-not-code = `{ $file }` is not a `.cu`, `.cpp` or `.c` file. To pass it to the program, put it after `--`.
link-file-given-twice = `{ $file }` is given twice
