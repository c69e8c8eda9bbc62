id: app.exception.dtype
cause: app.exception
title: Tensors have the wrong data type
summary: >-
  An operation[[ at {place}]] got a type that it does not take, or two different ones. [[The error is
  “{message}”. ]]Mostly half-precision weights met float32 inputs, or NumPy's float64 came in with the data.
owner: job

patterns:
  - match: '(?:^|Error|Exception|!!! )(?:.*\W)?(?:[Ee]xpected (?:object of )?scalar type \w+ but (?:found|got)|(?:must|to) have the same dtype|Found dtype \w+ but expected|FlashAttention only supports? fp16(?: and|,) bf16|Input type \([\w:]+\) and bias type|Index put requires the source and destination dtypes match|result type \w+ can.t be cast to the desired output type|Expected tensor for argument #\d .indices. to have)'
    unless: 'Warning|WARN'
  - 'Input type \(torch\.cuda\.\w+\) and weight type \((?:torch\.cuda\.|CUDA)|Input type \(CUDA\w+\) and weight type \((?:torch\.cuda\.|CUDA)'
  - '(?P<rotary>Input and cos/sin must have the same dtype)'
  - '(?P<experts>scatter\(\): Expected self\.dtype to be equal to src\.dtype)'
  - match: '(?P<flash>Flash Attention 2(?:\.0)? only supports torch\.float16 and torch\.bfloat16 dtypes\. You passed)'
    unless: 'Warning|WARN'
  - '(?P<float8>Promotion for Float8 Types is not supported)'
  - match: 'Input tensors must be in dtype of torch\.float16 or torch\.bfloat16'
    unless: 'using pytorch attention instead'

fixes:
  - text: >-
      Load the model with `torch_dtype=torch.bfloat16`, or with `attn_implementation="sdpa"` if it must stay in float32.
    when: {flash: {known: true}}
  - text: >-
      Cast the float8 weight with `.to(x.dtype)` before this operation, or load 16-bit weights. Keep norms, biases and
      LoRA merges out of float8.
    when: {float8: {known: true}}
  - text: >-
      If it is a mixture of experts' router, as in Qwen3-VL with Transformers 4.57, upgrade Transformers. Otherwise cast
      the source to the target's dtype.
    when: {experts: {known: true}}
  - text: >-
      For Qwen2.5-VL under DeepSpeed, upgrade Transformers to 4.50 or later, or load it with
      `attn_implementation="sdpa"`.
    when: {rotary: {known: true}}
  - text: Cast floating-point inputs to the model's type. Class labels and indices must be `long`.
    command: x = x.to(next(model.parameters()).dtype)
    tried: one H200
  - text: >-
      Load every part of the model in one type, such as `torch_dtype=torch.bfloat16`, and set the trainer's `bf16` or
      `fp16` to match. FlashAttention takes no float32.
    first_if: 'FlashAttention only'
  - text: Run the forward pass under autocast, which casts mixed inputs for you.
    command: 'with torch.autocast("cuda", dtype=torch.bfloat16):'
  - text: If the line is in a package or a custom node, upgrade it.
  - text: >-
      If it fails in the backward pass, compute the loss in float32, as in `mse_loss(output.float(), target.float())`.
    first_if: 'Found dtype \w+ but expected'
  - text: >-
      Name the type that the checkpoint's kernels take: `--dtype float16` for AWQ and GPTQ, otherwise `--dtype
      bfloat16`. If that does not help, upgrade the server.
    programs: [vllm, sglang]
    first_if: '(?:vllm/model_executor|sglang/srt)/[\w/]+\.py'

sources:
  - https://github.com/ToTheBeginning/PuLID/issues/162
  - https://github.com/NVIDIA/apex/issues/798
  - https://github.com/verl-project/verl/pull/4402
examples:
  - "RuntimeError: expected scalar type Half but found Float"
  - 'AssertionError: Input and cos/sin must have the same dtype, got torch.float32 and torch.bfloat16'
  - 'RuntimeError: scatter(): Expected self.dtype to be equal to src.dtype'
  - >-
    ValueError: Flash Attention 2.0 only supports torch.float16 and torch.bfloat16 dtypes. You passed torch.float32
near_misses:
  - "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 768x10)"
