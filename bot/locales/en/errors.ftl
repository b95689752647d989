### Each explanation has two lines: what happened, then what to try.

error-heading = **Error**
error-line = **Line { $line }**

## Typing and syntax

error-letter-case =
    Python reads { $typed } and { $meant } as different words; phone keyboards like to swap such letters.
    Write { $meant }.
error-tabs =
    The indentation mixes tabs and spaces.
    Indent every level with four spaces.
error-indent-missing =
    After a line that ends in `:`, Python expects indented lines.
    Put four more spaces before each line of that block.
error-indent-unexpected =
    This line is indented, but no block starts above it.
    Line it up with the line before.
error-indent-uneven =
    This line's indentation matches none of the blocks above it.
    Use exactly four spaces for each level.
error-long-dash =
    Telegram turns `--` into `—` as you type, and matplotlib doesn't know that line style.
    Write `linestyle="dashed"` instead.
error-character =
    Python doesn't know the character { $character }; keyboards and copied text slip such look-alikes in.
    Retype it with plain signs: `"`, `'`, `-`, `*` or `**`.
error-colon =
    A colon is missing.
    Lines that start with `def`, `if`, `else`, `for` or `while` end in `:`.
error-bracket =
    The brackets don't pair up.
    Check that each `(` and `[` is closed once, by its own kind.
error-quote =
    A text starts with a quote but never ends.
    Close it with the same kind of quote.
error-print-brackets =
    `print` is a function, so it needs brackets.
    Write `print(x)`.
error-equals =
    `=` stores a value under a name; `==` compares two values.
    Use `==` in a condition, and put a plain name left of `=`.
error-comma =
    Two values stand side by side with nothing between them.
    Add the missing comma, or an operator such as `*`.
error-return-outside =
    `return` works only inside a function.
    Indent this line so that it lies under its `def`.
error-syntax =
    Python can't make sense of this line.
    Look for a missing bracket, comma or operator, here or on the line above.

## Names

error-import =
    { $name } hasn't been imported; each message runs on its own.
    Add { $line } at the top.
error-class-import =
    Python doesn't know { $name } yet.
    If it comes from a library, add its `from … import …` line at the top; otherwise check the spelling.
error-name =
    Nothing is called { $name } at this point.
    Check the spelling and capitals, and define or import it before this line.
error-unassigned =
    { $name } is used before the function has given it a value.
    Set it first, for example above the loop or the `if`.
error-import-name =
    That module has nothing called { $name }.
    Check the spelling and capitals, and which module it belongs to.

## Python

error-none =
    A value here is `None`: usually the result of a function with no `return`, or of a method like `.sort()`.
    Find where it comes from, and return the result there.
error-placeholder =
    A `...` is still standing in for a value.
    Replace it with your own code.
error-caret =
    In Python `^` is not a power; it works on the bits of whole numbers.
    Write a square as `x ** 2`.
error-list-maths =
    A plain list can't do arithmetic item by item.
    Turn it into an array first: `np.array(values)`.
error-list-index =
    A plain list takes only one whole number or a slice as its index.
    For masks, several indexes or `[:, 0]`, convert it with `np.array(values)`.
error-list-attribute =
    This is a plain list, and lists have no { $name }.
    If you need an array's tools, convert it with `np.array(values)`.
error-method-brackets =
    A method is named here but never called.
    Add round brackets, as in `x.sum()`.
error-operands =
    This operation can't combine these two types, such as text and a number.
    Print each side's `type(…)`, then convert one of them.
error-whole-number =
    An index or a count must be a whole number, and `/` always gives a float.
    Use `//` or `int(…)`; to pick a column by name, you need a DataFrame.
error-not-callable =
    Round brackets call a function, but this is a value of type { $kind }.
    Use `[ ]` to index, `*` to multiply, and don't name a variable `sum` or `len`.
error-not-a-collection =
    This value is used like a list, but it can't be indexed, counted or looped over that way.
    Print it to see what it is. To repeat something n times, write `range(n)`.
error-unhashable =
    A list or an array can't be a dictionary key or a member of a set.
    Use a single value, or convert it with `tuple(…)`.
error-keyword-argument =
    This function has no parameter called { $name }.
    Check the spelling, and that the parameter belongs to this call.
error-arguments =
    The call has more or fewer arguments than the function takes.
    Compare the call with the function's parameters, one by one.
error-attribute =
    This object has nothing called { $name }.
    Check the spelling, and print `type(…)` to see if it is the object you meant.
error-unpack =
    The number of names on the left differs from the number of values on the right.
    Print the right-hand side to see what it really gives.
error-empty =
    There are no values here to take the largest or smallest of.
    Check the filter or loop that should have supplied them.
error-index =
    This index lies past the end.
    Counting starts at 0, so the last of n items is at `n - 1`.
error-key =
    The dictionary or table has no such key or column.
    Print `.keys()` to see what it has. When counting, `d.get(key, 0)` starts a new key at 0.
error-zero-division =
    The number you divide by is 0 here.
    See when it can be 0, as with an empty group, and handle that case first.
error-logarithm =
    The logarithm of 0, and the logarithm or square root of a negative number, are undefined.
    Skip such values, for example with `if p > 0`.
error-recursion =
    The function keeps calling itself without end.
    Give it a case where it stops, or check that you meant to call it here.
error-exit =
    This line ends the program, so nothing after it runs.
    Remove it; to leave a function, use `return`.

## numpy and pandas

error-ambiguous =
    `if`, `and` and `or` need one True or False, but this is a whole array of them.
    Combine masks with `&` and `|`, or reduce one with `.any()` or `.all()`.
error-mask-brackets =
    `&` and `|` are worked out before `<` and `>`.
    Put each comparison in brackets: `(x > 1) & (x < 5)`.
error-broadcast =
    The shapes of these arrays don't fit: from the right, sizes must be equal or 1.
    Print each `.shape`; a wrong `axis` is the usual cause.
error-matmul =
    In `A @ B`, A needs as many columns as B has rows.
    Print both shapes; you may need to swap the two or use `.T`.
error-reshape =
    The new shape must hold exactly as many values as the old one.
    Let numpy work out one size with `-1`, as in `x.reshape(-1, 1)`.
error-ragged =
    An array's rows must all have the same length, and these don't.
    Look for a row with a missing or an extra value.
error-axis =
    The array doesn't have that axis.
    A 1-D array has only `axis=0`; a table has `0` (down) and `1` (across).
error-too-many-indices =
    There are more indexes here than the array has dimensions.
    Print its `.shape`: a 1-D array takes one index, and a single number none.
error-mask-length =
    A mask needs one True or False for each row that it chooses from.
    Build it from an array of the same length.
error-frame-index =
    A DataFrame isn't indexed like an array.
    Use `df.iloc[:, 0]` for a position, or `df["name"]` for a column.
error-text-as-number =
    There is text here where a number is needed.
    Encode or drop text columns before fitting, and write decimals with a point.

## scikit-learn

error-not-fitted =
    This model hasn't been trained yet.
    Call `.fit(…)` on it before you predict or transform.
error-fitted-attribute =
    Names that end in `_`, like { $name }, appear only after training.
    Call `.fit(…)` first; if you did, check the spelling and the kind of model.
error-no-instance =
    This is the model's class, not a model made from it.
    Add brackets after the name, as in `StandardScaler()`.
error-fits-failed =
    The model failed to train in every fold.
    Pass `error_score="raise"` to see the error behind it.
error-one-dimensional =
    scikit-learn wants `X` as a table: a row per sample, a column per feature.
    For one feature use `x.reshape(-1, 1)`; for one sample, `[x]`.
error-three-dimensional =
    The model wants a table of rows and columns, and this has a third dimension.
    Look for an extra pair of brackets, as in `[X]` where `X` is a table already.
error-nan =
    The data has missing (`NaN`) or infinite values, which this step can't take.
    Fill them in first, for example with `SimpleImputer`, or drop those rows.
error-sample-counts =
    The two inputs have different numbers of rows.
    Check that they come from the same part; the split's order is `X_train, X_test, y_train, y_test`.
error-feature-count =
    The model was trained on other columns than it gets here.
    Give it the same columns, in the same order and prepared the same way.
error-continuous-target =
    Classifiers and their metrics need class labels, but these are continuous numbers.
    For a numeric target use a regressor and its metrics; turn probabilities into labels first.
error-unknown-category =
    This data has a category that the encoder never saw in training.
    With `OneHotEncoder`, pass `handle_unknown="ignore"`.
error-parameter-value =
    { $name } can't take this value.
    The error lists what it accepts; mind the spelling and the type.
error-pipeline-parameter =
    This model has no parameter called { $name }.
    In a pipeline, write `step__parameter` with two underscores; `.get_params()` lists them all.
error-too-few-samples =
    There are too few samples for this many folds, neighbours or clusters.
    Lower that number, or use more data.
