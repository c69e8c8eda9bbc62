id: cuda.no-device.none-visible
cause: cuda.no-device
title: The job sees no GPU
summary: >-
  CUDA found no GPU that this process may use. Most often a script sets `CUDA_VISIBLE_DEVICES` to an index that the
  machine does not have, or to nothing. Otherwise the job or its container was not given a GPU.
owner: environment
specificity: general
survivable: true

patterns:
  - 'No CUDA GPUs are available'
  - '(?i)no CUDA.capable devices? (?:is |are |was |were )?(?:detected|available|found)'
  - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice'
  - match: 'Cannot assign a device for operation|No OpKernel was registered'
    near: 'CUDA_ERROR_NO_DEVICE'
  - 'No HIP GPUs are available|no ROCm-capable device is detected|hipErrorNoDevice'
  - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found|No supported gpu backend found'
  - '(?:GPUAccelerator|CUDAAccelerator).? can ?not run on your system|GPUs requested but none are available|But your machine only has: \[\]'
  - 'No visible GPU devices|(?P<jax>no supported devices found for platform CUDA)|(?i:no platforms that are instances of gpu are present)'
  - '(?i)\bno visible (?:CUDA|GPU) devices'
  - 'RuntimeError: Failed to infer device type'
  - match: '(?P<webui>Torch is not able to use GPU)|Invalid CUDA .(?:--)?device[ =][^'']{0,20}. requested|CUDA unavailable, invalid device'
    not_near: '\+cpu|device_count\(\): [1-9]'
  - '(?:Error|Exception): .{0,60}(?i:(?:\bno|could not find any|cannot find any) (?:CUDA |NVIDIA |available |usable )?(?:GPUs?|CUDA devices?)(?: devices?)?(?: is| are| was| were)? (?:found|available|detected))'
  - match: '(?:Error|Exception): .{0,40}(?:CUDA is (?:not |un)available|CUDA not available|GPU device not found|GPU is not available)'
    not_near: '\+cpu|not compiled with CUDA'
  - match: 'CUDA driver initialization failed, you might not have a CUDA gpu'
    not_near: 'DataLoader worker|multiprocessing/|fork'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}(?:38|100)(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()(?:38|100)\b(?: from .cu|[)\]]| vs|\s*$)'
  - 'RuntimeError: nvidia-smi not found\. Ensure NVIDIA drivers'

probes: [libraries, nvml, driver]
confirm:
  - when: {libraries.no_visible_devices: true}
    says: "`CUDA_VISIBLE_DEVICES` hides every GPU."

fixes:
  - text: Ray hides the GPUs from a task or actor that asked for none. Give it one.
    command: '@ray.remote(num_gpus=1)'
    programs: [ray]
  - text: >-
      Delete the web UI's `venv` folder and start it again with Python 3.10, so that it installs a CUDA build of
      PyTorch, and update the NVIDIA driver. `--skip-torch-cuda-test` only makes it run on the CPU.
    when: {webui: {known: true}}
  - text: Find where the variable is set, and remove that or name GPUs that exist. They count from 0.
    command: echo "[$CUDA_VISIBLE_DEVICES]"; grep -rn CUDA_VISIBLE_DEVICES --include='*.py' --include='*.sh' .
    tried: one H200
  - text: >-
      If `nvidia-smi` lists a GPU, reinstall the framework in a GPU build for a CUDA no newer than the driver's. For
      PyTorch, CUDA_TAG is such as `cu126`.
    command: pip install --force-reinstall torch torchvision --index-url https://download.pytorch.org/whl/CUDA_TAG
    unless: 'No CUDA GPUs are available|CUDA.capable device|NO_DEVICE|NoDevice|HIP|ROCm'
  - text: >-
      Under Slurm, `jax.distributed.initialize()` picks the GPU by the task's local rank. Let every task see all of the
      node's GPUs, with `--gpus-per-node` in place of `--gpus-per-task`, or pass `local_device_ids=[0]`.
    platforms: [slurm]
    when: {jax: {known: true}}
  - text: Ask the scheduler for a GPU.
    command: sbatch --gpus-per-node=1 JOB_SCRIPT
    platforms: [slurm]
  - text: Pass the GPU into the container. If it had one earlier, restart it.
    command: docker run --gpus all IMAGE nvidia-smi
    platforms: [docker]
  - text: "Request `nvidia.com/gpu: 1` under the container's `resources.limits`."
    platforms: [kubernetes]
  - text: In Colab or Kaggle, choose a GPU runtime.
  - text: Ask the scheduler for a GPU.
    command: qsub -l select=1:ngpus=1 JOB_SCRIPT
    platforms: [pbs]
  - text: Ask the scheduler for a GPU.
    command: bsub -gpu "num=1" < JOB_SCRIPT
    platforms: [lsf]
  - text: Pass the GPU into the container.
    command: apptainer exec --nv IMAGE nvidia-smi
    platforms: [apptainer]
  - text: Have enroot's hook pass the GPUs in.
    command: export NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility
    platforms: [enroot]
  - text: If `nvidia-smi` works and CUDA still cannot start, have an admin turn off HMM in the driver, and reboot.
    command: echo 'options nvidia_uvm uvm_disable_hmm=1' | sudo tee /etc/modprobe.d/nvidia-uvm.conf
    caution: The reboot ends every job on the machine.
    first_if: 'CUDA driver initialization failed'
    unless: 'No CUDA GPUs are available|CUDA.capable device|NO_DEVICE|NoDevice|HIP|ROCm'
  - text: Start vLLM's workers afresh. A forked worker cannot use CUDA if its parent has touched it.
    command: export VLLM_WORKER_MULTIPROC_METHOD=spawn
    programs: [vllm]
    first_if: '\((?:EngineCore|VllmWorker|Worker_).*CUDA driver initialization failed'
  - text: To run on CPUs, use the `gloo` backend in place of `nccl`.
    first_if: 'ProcessGroupNCCL is only supported with GPUs'
    programs: [nccl]
checks:
  - text: >-
      Run this where the job runs. If it lists no GPU either, the cause is the allocation or the driver, and not the
      script.
    command: nvidia-smi -L
avoid:
  - Changing PyTorch or CUDA versions before `nvidia-smi` lists a GPU where the job runs.

sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
  - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/797
  - https://github.com/jax-ml/jax/issues/28194
examples:
  - "RuntimeError: No CUDA GPUs are available"
  - "cupy_backends.cuda.api.runtime.CUDARuntimeError: cudaErrorNoDevice: no CUDA-capable device is detected"
  - "ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!"
  - '[E] [TRT] CUDA initialization failure with error 100. Please check your CUDA installation'
near_misses:
  - "RuntimeError: CUDA error: invalid device ordinal"
