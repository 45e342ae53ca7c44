### Verdicts: wrong results, wrong output, budgets, and `run` with other values.

## Wrong results. `$element` is one element as C names it, such as `out[3]`.

result-not-returned = the run ended before `{ $name }` was returned
# `$elements` is `result-all-elements` or `result-some-elements`, and `$count` is their number.
result-input-changed = `{ $name }` is an input, but { $elements } { $count ->
    [one] is
   *[other] are
} changed: `{ $element }` was { $before }, and is now { $after }
result-element-unset = `{ $element }` should be { $expected }, but has no value
result-element-wrong = `{ $element }` should be { $expected }, but is { $got }
result-elements-wrong = in `{ $name }`, { $elements } { $count ->
    [one] is
   *[other] are
} wrong. { $detail }
result-copied-from-unset = `{ $element }` was copied from memory or a variable that was never set
result-all-elements = all { $total } elements
result-some-elements = { $count } of { $total } elements ({ $ranges })
result-index-range = { $first } to { $last }
result-no-writer = { $statement }; no thread wrote it
result-writers-in-kernel = { $statement }; several threads wrote it, and the last was { $thread } in `{ $kernel }`
result-writers = { $statement }; several threads wrote it, and the last was { $thread }
result-writer-in-kernel = { $statement }; { $thread } wrote it in `{ $kernel }`
result-writer = { $statement }; { $thread } wrote it
result-not-returned-help = Return to the caller; do not end the program.
result-input-changed-help = The caller still needs its input. Work in a variable or in another buffer, and declare this one `const`.
result-ask-why = Type `why`, at the prompt or in `cuda-learn debug`, to see where it came from.
result-wrong-help = `run` shows the inputs, your output and the expected output for a small case.
result-copied-from-unset-help = Find where the value came from, and set it before it is copied.

## Wrong output. `$expected`, `$got` and `$line` are quoted lines, or `printed-empty-line`.

printed-wrong-line = line { $number } of the output is { $got }, but should be { $expected }
printed-ends-early = the output ends after { $count } { $count ->
    [one] line
   *[other] lines
}, but should continue with { $expected }
printed-ends-late = the output should end after { $count } { $count ->
    [one] line
   *[other] lines
}, but continues with { $got }
printed-totals = it has { $count } { $count ->
    [one] line
   *[other] lines
}, and should have { $expected }
printed-other-line = the output lacks the line { $line }, and should not have { $got }
printed-missing-line = the output lacks the line { $line }: { $totals }
printed-extra-line = the output has the line { $line } once too often: { $totals }
printed-nothing-help = A kernel's `printf` appears only if the kernel is launched, and once the host has waited for it.
printed-order-help = The lines are right, but in another order.
printed-spacing-help = Only the spaces, line breaks or letter case differ.
printed-wrong-help = `run` shows your output beside the expected output.
printed-empty-line = an empty line
printed-nothing = nothing was printed, but the output should start with { $expected }

## Budgets

budget-counter-outside = `{ $name }` is { $used }, and the budget is { $allowed }
budget-calls-outside = the count of `{ $name }` calls is { $used }, and the budget is { $allowed }
budget-outside-with-line = { $statement }; line { $line } spent most
budget-not-measured = cuda-learn could not measure `{ $name }`, which this exercise has a budget for

## Cases

case-empty-range = `{ $name }` has no values from { $low } to { $high }
case-over-memory-limit = the buffers take { $needed } bytes, and the limit is { $allowed }; choose a smaller size, or raise `--max-memory`
case-listed-length = the lesson lists { $given } values for `{ $name }`, so it cannot have { $length }
case-fails-on-gpu = on the GPU, { $message }
case-not-run = the worker did not run every case
case-hidden-fails = a hidden case fails in this way; its data is not shown
case-hidden-fails-help = Think about the sizes and values that the visible cases do not test.
case-in-exercise = in `{ $id }`
case-no-reference-result = the reference gave no result for `{ $name }`
case-wrong-with = with { $label }, { $message }

## `run` with other values. `$changes` is what the learner typed after `run`.

trial-too-large = `{ $changes }` is too large: computing the expected result goes past a limit. Choose a smaller size, or start cuda-learn with a higher limit, such as `--max-steps`.
trial-use-bench = On a GPU, `bench` runs a large size.
trial-no-expected-result = this exercise has no expected result for `{ $changes }`: computing it gives { $kind }. Choose other values, or type `run` alone.
trial-cannot-run = `{ $changes }` cannot be run: { $reason }
trial-value-does-not-fit = { $value } does not fit `{ $declaration }`
trial-no-such-variable = there is no `{ $name }` to set here; you can set { $names }
trial-unclosed-quote = a quote in the program's arguments is not closed
trial-not-an-assignment = `{ $assignment }` sets nothing; write it as in `run n=5`
trial-bad-value = cannot read the value of `{ $name }`
trial-nothing-to-set = this exercise has nothing to set; type `run` alone

library-not-in-exercise = this exercise cannot be graded with { $library }, because its starter does not include that library
library-not-in-exercise-help = Write this part yourself. To try the library, put it in a program and use `cuda-learn run`.
