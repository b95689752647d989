verdict-passed = ✅ **Correct!** Your code passed all { $total } checks.
verdict-failed = ❌ **Not yet.**
verdict-model-score = Score on rows it has never seen: **{ $score }**. The pass mark is { $mark }.
verdict-low-score = Your model works, but it isn't good enough yet. Try changes with /run and cross-validation before you send it again.
verdict-score = Checks passed: { $passed } of { $total }.

## The failing call

verdict-call = I tried:
verdict-got = Your result: { $value }
verdict-expected = Expected: { $value }
verdict-sample = One right answer: { $value }
verdict-first-difference = First difference, at { $place }: { $got } instead of { $expected }
verdict-stopped-in = It stopped during this call:

## The program as a whole

verdict-starter = This is the starter code as it came. Make { $function } do what the task asks, then send it again. /hint gets you going.
verdict-no-function = I check your answer by calling a function, and I can't find it. Put your code under { $line } and `return` the result.
verdict-name = I found { $found }, but the task asks for a function named { $function }. The name must match letter for letter.
verdict-signature = Your function's parameters don't match the task. Start it with { $line }
verdict-forbidden = This exercise is about writing it yourself, so { $name } is off limits here. Try it without.
verdict-not-a-model = Your function should return the model itself, so that I can ask it questions. End it with something like `return model`.
verdict-rest-fails = { $function } is right! But another line of your program raises an error.
verdict-prints-missing = { $function } is right! One step is left: the task also asks you to print results. Add the `print` lines below the function and send it all again.
verdict-prints-differ = { $function } is right! But I can't find the values that the task asks for in your output. Check what you print, and in which order.
verdict-expected-output = Expected output:
verdict-your-output = Your output:

## Near misses

verdict-wrong-result = Your code runs, but its result isn't the expected one. Check each step against the task, starting from this call.
verdict-likely = This looks like a common mistake:
verdict-unsteady = The same call gives different results at different times. Does your function keep something between calls, such as a variable outside it, or use randomness with no fixed seed?
verdict-partly = Your code is right for some inputs, but not for this one. What is different about it?
verdict-printed = Your function prints, but returns nothing. `print` only shows a value; `return` hands it back to the caller.
verdict-no-return = Your function returned nothing (`None`). Make sure that every path through it ends in `return` with the result.
verdict-text = Your function returns text. Return the number itself, and format it only when you print it.
verdict-object = Your function returns an object of type { $kind } instead of values. Is a `()`, a `list(…)` or a last step missing?
verdict-bool = Your function gives `True` or `False` where numbers are expected. `int(x)` converts one value, `.astype(int)` an array.
verdict-not-dict = The result should be a dictionary, here with the keys { $keys }.
verdict-keys = The keys of your result differ from the expected ones: { $keys }.
verdict-parts = The function should return { $count } values, with commas between them, in the task's order.
verdict-many-numbers = One number is expected, but your function returns several. Is a last step missing, such as a sum or a mean?
verdict-one-number = Several values are expected, but your function returns one number. If you sum or average, check `axis`.
verdict-shape = Your result has the shape { $got }; it should be { $expected }. Check which rows and columns you keep, and any `axis` you give.
verdict-extra-axis = Your result has an extra axis: its shape is { $got } instead of { $expected }. `.squeeze()` removes it.
verdict-order = The values are right, but their order isn't. See which order the task asks for.
verdict-not-finite = Your result has `nan` or `inf` in it. Look for a division by zero, a logarithm of zero or a missing value.
verdict-constant = Your function gives the same result for very different inputs. Work it out from the arguments, so that it fits any input.
verdict-rounded = Very close: your result is rounded. Return the full value, and round only when you print.
verdict-not-rounded = Very close: the expected result is a rounded form of yours. See how the task wants it rounded.
verdict-sign = The size is right, but the sign is flipped. Check the order of a subtraction, or look for a lost minus.
verdict-complement = Your result is 1 minus the expected one, so you are measuring the opposite share.
verdict-scale = Your result is { $factor } times the expected one. Look for a factor or a division that is extra or missing.
verdict-offset = Your result is off by the same amount each time: { $offset }. Look for a term that is extra or missing, or for counting that starts at the wrong number.

## The playground

run-output = **Output**
run-output-shortened = **Output** (start and end; the file has all of it)
run-silent = Your code ran and printed nothing. To see a value, `print` it or put it alone on the last line.
run-drew =
    Your code ran and drew { $count ->
        [one] a figure
       *[other] { $count } figures
    }.
run-guessed = Your message may have changed on its way here, so I read your code like this:
