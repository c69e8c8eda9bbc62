id: app.exception.shape
cause: app.exception
title: Tensor shapes do not fit together
summary: >-
  An operation[[ at {place}]] got tensors of sizes that it cannot combine. [[The error is “{message}”. ]]The data,
  the configuration and the model disagree about a dimension.
owner: job

patterns:
  - match: '(?:^|Error|Exception|!!! )(?:.*\W)?(?:The size of tensor a \(\d+\) must match|shapes cannot be multiplied|Sizes of tensors must match|is invalid for input of size|stack expects each tensor to be equal size|The expanded size of the tensor|size mismatch, m1|expected input ?\[[\d, ]+\] to have \d+ channels|to match target batch_size|must be the same as input size|could not be broadcast together|Incompatible shapes|cannot reshape (?:array|tensor) of|The shape of the mask \[[\d, ]*\] at index|shape mismatch: value tensor of shape|Given normalized_shape=|Kernel size can.t be greater than actual input size|Output size is too small|target tensor expected, multi-target not supported|only batches of spatial targets supported)'
    unless: 'Warning|WARN'

fixes:
  - text: >-
      Make the configuration fit the checkpoint and the data: input size, channels, sequence length, number of classes
      and hidden size. The odd number in the message mostly is one of these.
  - text: >-
      Bring the inputs to a size that the model takes: truncate text to its longest sequence, convert images to RGB, and
      resize or pad them to a multiple of its stride.
  - text: >-
      If the code is someone else's and the data is as they describe, install the versions that they name, above all of
      Transformers and Diffusers, or update their code.
  - text: >-
      Give `CrossEntropyLoss` one class number for each sample or pixel: `squeeze` an extra axis, and take the `argmax`
      of one-hot labels.
    first_if: 'multi-target not supported|batches of spatial targets'
  - text: Pad or leave out the inputs that are too small for the model, such as very short audio clips.
    first_if: 'Kernel size can.t be greater|Output size is too small'
  - text: >-
      If it fails only at the end of an epoch, the last batch is smaller: do not hard-code the batch size, or set
      `drop_last=True`.
  - text: >-
      With the Trainer, make the labels fit the head: one label for each token with `AutoModelForCausalLM`, and one
      integer for each sample with `AutoModelForSequenceClassification` and the right `num_labels`.
    first_if: 'to match target batch_size'
  - text: >-
      For `BCEWithLogitsLoss`, give float targets of the output's shape, with `unsqueeze(1)` or one-hot labels. For
      single classes in Transformers, use integer labels or `problem_type="single_label_classification"`.
    first_if: 'must be the same as input size'
  - text: >-
      If one size is twice the other and it fails in the backward pass, the key-value cache was filled again by
      checkpointing. Set `model.config.use_cache = False`.
    first_if: 'in recompute_fn'
  - text: >-
      Upgrade the server to the release that the model card names, with the Transformers version that it pins. Until
      then, try a lower tensor parallel size, without speculative decoding, and without CUDA graphs.
    programs: [vllm, sglang]
    first_if: '(?:vllm/model_executor|vllm/v1|sglang/srt)/[\w/]+\.py|\(EngineCore|\(Worker_'
checks:
  - text: Print the shapes just before the line that failed.

sources:
  - https://github.com/ZhaoZhibin/UDTL/issues/6
  - https://github.com/mueller-franzes/medfusion/issues/12
examples:
  - "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 768x10)"
  - >-
    RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[8, 1, 224, 224] to have 3 channels, but
    got 1 channels instead
near_misses:
  - "RuntimeError: mat1 and mat2 must have the same dtype, but got Float and Half"
