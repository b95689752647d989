### What happened, then what to try. One message for each `Stop` of the sandbox.

limit-cpu =
    ⏱ Your code used up its { $cpu } s of computing time, so I stopped it.
    Look for a loop that never ends, or try less data.
limit-wall =
    ⏱ Your code was still running after { $wall } s, so I stopped it.
    Look for a `sleep` or a loop that never ends.
limit-memory =
    Your code ran out of memory; a run can have up to { $memory } MB.
    Look for a huge array, or a list that keeps growing.
limit-code-size =
    This code is longer than { $code } kB, so I didn't run it.
    Send only the part that you need.
limit-output-size =
    Your code printed more than { $output } kB, so I stopped it.
    Look for a `print` inside a long or endless loop.
limit-result-size =
    The result is too large or too deeply nested to send back.
    Check the shape of what you return, or draw fewer and smaller figures.
limit-input =
    `input()` doesn't work here, since nobody can type while the code runs.
    Put the value in the code instead, as in `x = 5`.
limit-file-write =
    Code can't write files here.
    Use `print` to see a result; figures come back by themselves, without `savefig`.
limit-file-read =
    Code can't read files here.
    Put your data in the code, or use a built-in data set such as `load_iris()`.
limit-network =
    Code can't reach the internet from here.
    Put your data in the code, or use a built-in data set such as `load_iris()`.
limit-download =
    The `fetch_…` data sets need a download, and there is no internet here.
    These are built in: `load_iris`, `load_wine`, `load_breast_cancer`, `load_diabetes` and `load_digits`.
limit-process =
    Code can't start other programs, processes or threads here.
    Do the work directly, with plain calls and loops.
limit-package =
    That package isn't available here; check its spelling too.
    You can import `numpy`, `scipy`, `sklearn`, `pandas`, `matplotlib` and Python's standard library.
limit-exited =
    Your code exited before I could get its results.
    Remove `exit()`, `quit()` or `sys.exit()` and let it run to the end.
limit-crashed =
    Python itself crashed while running your code, so there is no result.
    Very deep recursion or low-level calls can do that. Try a simpler version.
