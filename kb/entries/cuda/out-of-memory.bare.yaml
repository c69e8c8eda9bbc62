id: cuda.out-of-memory.bare
cause: cuda.out-of-memory
title: The GPU ran out of memory
summary: >-
  An allocation on the GPU failed. The message lacks the figures that would tell whether this job or another process
  filled the card. If it came at the very first CUDA call, the GPU was already full.
owner: job
specificity: general

patterns:
  - match: '(?i)\b(?:CUDA|HIP|GPU) (?:is |ran )?out of memory'
    unless: '(?i)\b(?:if|when|avoid|prevent|reduce|case of)\b[^.:]{0,60}(?:CUDA|HIP|GPU) (?:is |ran )?out of memory'
  - match: '(?:(?i:cuda)|\b(?:HIP|GPU)|\b(?:hip|cu)[A-Z]).{0,200}[:(''"\] ] ?out of memory|(?i:cuda error:? out of memory)'
    unless: '(?i)NCCL WARN|\b(?:if|when|avoid|prevent|running|run|case of)\b[^.:]{0,60}out of memory|CPUAllocator|(?:host|pinned|system) memory|NVRM|DataLoader'
  - 'CUDA_ERROR_OUT_OF_MEMORY|(?:cuda|hip)Error(?:MemoryAllocation|OutOfMemory)|ERROR_OUT_OF_DEVICE_MEMORY'
  - match: 'torch\.(?:cuda\.)?OutOfMemoryError(?::|$)'
    unless: 'except |raise |MPS |XPU |NPU'
  - '(?:^|[:!] )Allocation on device(?: \d+ would exceed|\s*$)|OutOfMemoryError: Allocation on device|CUDA: Out of memory'
  - 'is reserved by PyTorch but unallocated|iB reserved in total by PyTorch|Tried to allocate [\d.]+ \w+(?: \(GPU|\. GPU) \d'
  - 'Out of memory error on GPU \d|Cannot allocate [\d.]+\w+ memory on GPU|Out of GPU memory|ran out of memory on your GPU'
  - '\(2 vs\. 0\) +out of memory|Error out of memory at line \d|^RuntimeError: out of memory$'
  - 'Error allocating \d+ bytes of device memory|Can''t allocate space for \w+ on (?:the )?(?:GPU|device)'
  - 'There is not enough GPU video memory|failed with error out of memory'
  - 'RuntimeError: No executable batch size found'
  - match: '(?i)\bcu(?:da|ctx|mem|launch)[\w ()]{0,40}error(?:_t)?(?:[ -]code)?[:=#( \[]{1,3}2(?:[^\w.]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
    unless: '(?i)nccl|nvml|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|compil|GetDeviceCount|cuInit'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()2\b(?: from .cu|[)\]]| vs|\s*$)'
  - match: '(?i)(?:not enough|insufficient|out of) (?:free |available )?(?:GPU (?:memory|RAM)|VRAM|video memory|CUDA memory)'
    unless: '(?i)\b(?:if|when|avoid|prevent|case|may|might|could|will|warn\w*|info|tactic)\b|cache blocks|KV cache|auto-fit|falling back|(?:memory|RAM) ?\?'
  - 'Not enough memory, use lower resolution|Got an OOM, unloading all loaded models|ErrorOutOfDeviceMemory|Out of memory on device\b'
  - match: '(?i)(?:fail(?:ed)?|unable) to (?:allocate (?:GPU|CUDA|device) memory|cudaMalloc \d|allocate \d+ bytes on device .cuda)'
    unless: '(?i)retry|falling back|trying again'
  - 'cudaAllocMapped\(\) failed to allocate|DeviceMemoryAllocator fail(?:ed)? to allocate|Memory allocation failed on device: cuda'
  - 'NvMapMemAllocInternalTagged: \d+ error 12\b|CudaRawMemoryAllocationFailure|Out of memory\. Requested [\d.]+ MB; Free'
  - 'Failed to allocate NVKMS memory for GEM object'
  - match: '^OutOfMemoryError$'
    near: 'Traceback \(most'
  - 'Insufficient memory on accelerator|Cuda(?:UVM)? memory space failed to allocate|Kokkos failed to allocate memory .{0,80}"Cuda'
  - '(?:Error|Exception|what\(\)): .{0,80}(?:Memory Object Allocation Failure|MEM_OBJECT_ALLOCATION_FAILURE)'
probes: [nvml]

fixes:
  - text: >-
      Lower `ppo_micro_batch_size_per_gpu` (with dynamic batches, `ppo_max_token_len_per_gpu`), leave the rollout engine
      a smaller share, and offload the actor's parameters and optimizer.
    command: >-
      actor_rollout_ref.rollout.gpu_memory_utilization=0.5 actor_rollout_ref.actor.fsdp_config.param_offload=True
      actor_rollout_ref.actor.fsdp_config.optimizer_offload=True
    programs: [verl]
  - text: >-
      Lower `--micro-batch-size`, raise the tensor or pipeline parallel size, shard the optimizer and recompute
      activations.
    command: >-
      --use-distributed-optimizer --recompute-granularity full --recompute-method uniform --recompute-num-layers 1
    programs: [megatron]
  - text: Lower `train_micro_batch_size_per_gpu`, and move to ZeRO stage 3 with the optimizer offloaded to the CPU.
    command: '"zero_optimization": {"stage": 3, "offload_optimizer": {"device": "cpu"}}'
    caution: Offloading is slower, and needs about 16 bytes of host memory for each parameter.
    programs: [deepspeed]
  - text: >-
      Lower the resolution or the number of frames, decode with the tiled VAE node, load an FP8 or GGUF model, and have
      ComfyUI keep more memory free.
    command: python main.py --lowvram --reserve-vram 2
    programs: [comfyui]
    first_if: 'Allocation on device|Got an OOM, unloading'
  - text: Keep only the running part of the pipeline on the GPU, in place of `pipe.to("cuda")`, and decode in tiles.
    command: pipe.enable_model_cpu_offload(); pipe.vae.enable_tiling()
    programs: [diffusers]
    unless: 'backward|optimizer'
  - text: Lower the share that the server sets aside, and its context length.
    command: vllm serve MODEL --gpu-memory-utilization 0.8 --max-model-len 8192 --max-num-seqs 64
    programs: [vllm]
    unless: 'actor_rollout_ref|WorkerDict|verl/'
  - text: Lower the share that the server sets aside, and the size of a prefill chunk.
    command: python -m sglang.launch_server --model-path MODEL --mem-fraction-static 0.75 --chunked-prefill-size 2048
    programs: [sglang]
    unless: 'actor_rollout_ref|WorkerDict|verl/'
  - text: Stop JAX or TensorFlow from reserving the card, so that CUDA's own libraries and graphs find room.
    command: export XLA_PYTHON_CLIENT_PREALLOCATE=false TF_FORCE_GPU_ALLOW_GROWTH=true
    programs: [jax, tensorflow]
  - text: Spread the system over more GPUs, with one MPI rank on each, or make it smaller.
    programs: [lammps, gromacs]
    first_if: 'Kokkos|Accelerator Fatal Error|memory on accelerator'
  - text: >-
      Before the job starts, check that nothing else holds the GPU. End your own leftovers, or choose a free GPU with
      `CUDA_VISIBLE_DEVICES`.
    command: nvidia-smi
  - text: Lower the batch size, the sequence length or the image size, or load a smaller or quantized model.
  - text: >-
      With several ranks, make sure that each selects its own GPU before any other CUDA call, and load checkpoints
      with `map_location="cpu"`.
  - text: >-
      If the GPU has room and the failing call pins host memory, try `pin_memory=False`. That failure has the same
      words.
checks:
  - text: Watch memory while the job runs. After the crash the GPU looks empty.
    command: nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv -l 1

sources:
  - https://github.com/mitmul/deeppose/issues/18
  - https://github.com/apache/mxnet/issues/675
  - https://github.com/turboderp-org/exllamav2/issues/383
  - https://github.com/isaac-sim/IsaacGymEnvs/issues/256
  - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1078
  - https://github.com/Kaggle/docker-python/pull/923
examples:
  - 'RuntimeError: CUDA error: out of memory'
  - 'RuntimeError: cuda runtime error (2) : out of memory at /build/aten/src/THC/generic/THCStorage.cu:58'
  - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
  - 'F0312 10:04:11.120391  4410 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
  - 'numba.cuda.cudadrv.driver.CudaAPIError: [2] Call to cuMemAlloc results in CUDA_ERROR_OUT_OF_MEMORY'
  - 'MemoryError: Out of memory error on GPU 0. Cannot allocate 1.2GB memory on GPU 0'
  - 'cudaMalloc failed with error code 2'
  - 'ERROR: out of memory in /opt/src/acc/allocator.cuh at line 120 (error-code 2)'
  - 'RuntimeError: Not enough memory, use lower resolution (max approx. 640x640). Need: 1.1GB free, Have:0.4GB free'
  - 'RuntimeError: failed to allocate GPU memory'
  - 'PxgCudaDeviceMemoryAllocator fail to allocate memory 67108864 bytes!! Result = 2'
  - 'NvMapMemAllocInternalTagged: 1074810371 error 12'
  - '[drm:nv_drm_gem_alloc_nvkms_memory_ioctl [nvidia_drm]] *ERROR* Failed to allocate NVKMS memory for GEM object'
  - "OutOfMemoryError                          Traceback (most recent call last)"
  - '!!! Exception during processing !!! Allocation on device'
  - 'ERROR on proc 0: Insufficient memory on accelerator (src/GPU/gpu_extra.h:38)'
  - 'what():  Kokkos ERROR: Cuda memory space failed to allocate 1.2 GiB (label="neighlist:neighbors").'
  - 'lightgbm.basic.LightGBMError: Memory Object Allocation Failure'
  - 'pyopencl._cl.MemoryError: clEnqueueNDRangeKernel failed: MEM_OBJECT_ALLOCATION_FAILURE'
near_misses:
  - INFO CUDA graphs take extra memory. If you are running out of memory, enforce eager mode.
  - |
    slurmstepd-gpu7: error: Detected 1 oom_kill event in StepId=77.0.
    srun: error: gpu7: task 0: Out Of Memory
  - 'cuda forward mean error: 2.41'
  - 'If there is not enough GPU memory, pass --lowvram'
  - 'Not Enough GPU memory? INTERNAL: the compiler returned an error'
