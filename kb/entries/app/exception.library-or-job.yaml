id: app.exception.library-or-job
cause: app.exception
title: The job ended in {exception|an exception}
summary: >-
  [[The error is “{exception}: {message}”. ]]We have no entry for it, and the input has no traceback that shows whether
  it came from the job or from a library. Nothing in it points at the GPU or the node.
details: This entry takes every Python exception that no other entry knows, where the input does not show its frames.
owner: unknown

detector: exception
when: {raised_in: {known: false}}

fixes:
  - text: >-
      Update ComfyUI and the custom node in the traceback, and restart. If it stays, check that each loader has the file
      that the model's example workflow names, and try without other custom nodes.
    when: {uses.comfyui: {known: true}}
  - text: Upgrade Unsloth and unsloth_zoo together, and delete the `unsloth_compiled_cache` folder.
    command: pip install --upgrade --no-deps unsloth unsloth_zoo
    when: {uses.unsloth: {known: true}}
  - text: >-
      Correct the option, configuration or input that the message is about. Compare them with the project's example for
      the same model, and turn off optional features one at a time.
    unless: 'got an unexpected keyword|positional arguments? but \d+ w|missing \d+ required|values to unpack|(?:^|\W)(?:[A-MO-Z_]|N[^o]|No[^n])\w*. object has no attribute|type object .\w+. has no attribute'
  - text: >-
      Upgrade {program|the program or library that raised it}, or pull its newest code. A newer version may have mended
      this.
  - text: >-
      If it began with an upgrade or a new install, downgrade {package|the package that changed}: pin the previous
      version, or the one that the project's requirements name.
    command: python -m pip install "PACKAGE==VERSION"
  - text: >-
      Install compatible versions of the packages that call each other: the ones that the project names, all at once. A
      missing attribute or a wrong number of arguments mostly means that one was upgraded without the other.
    command: python -m pip check
    first_if: 'got an unexpected keyword|positional arguments? but \d+ w|missing \d+ required|values to unpack|(?:^|\W)(?:[A-MO-Z_]|N[^o]|No[^n])\w*. object has no attribute|type object .\w+. has no attribute'
checks:
  - text: Find the traceback above this line, or send it too. Its last frame shows which code raised the exception.
  - text: See whether the installed packages ask for other versions of each other.
    command: python -m pip check
avoid:
  - Resubmitting the job unchanged, or moving it to another node.

sources:
  - https://docs.python.org/3/library/traceback.html
examples:
  - "ZeroDivisionError: division by zero"
near_misses:
  - |
    Traceback (most recent call last):
      File "train.py", line 41, in <module>
    ZeroDivisionError: division by zero
