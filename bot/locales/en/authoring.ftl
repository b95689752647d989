authoring-checking = Running the lessons' code
authoring-sound = { $lessons ->
        [one] 1 lesson checked: no problems.
       *[other] { $lessons } lessons checked: no problems.
    }
authoring-problems = { $problems ->
        [one] 1 problem found.
       *[other] { $problems } problems found.
    }
authoring-no-figures = No section shows a figure that check.py draws.
authoring-unlisted = Add "{ $id }" to a list of lessons in { $manifest }.
authoring-created =
    Created { $folder }: a small lesson that works as it is.

    1. Put your own words and exercise in its files.
    2. Prove it: fidan check { $lesson }
    3. Try it: FIDAN_LESSONS={ $root } fidan chat
    4. Serve it: FIDAN_LESSONS={ $root } fidan run
