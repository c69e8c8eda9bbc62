id: gpu.hang.launch-timeout
cause: gpu.hang
title: A GPU kernel ran too long and was stopped
summary: >-
  A watchdog ended a kernel that held the GPU for several seconds. It guards cards that drive a display; on other
  cards this means that the kernel or the card hung.
owner: environment
retry: true

patterns:
  - 'launch timed out and was terminated|the launch timed out\b'
  - 'CUDA_ERROR_LAUNCH_TIMEOUT|cudaErrorLaunchTimeout|hipErrorLaunchTimeOut'
  - match: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}702(?:[^\w.%]|\.\D|\.?$)'
    clue: '(?i)\bcu(?:da|init|ctx|mem|stream|launch|module|device)[\w ()]{0,40}(?:err(?:or)?(?:_t)?|failure|returned)(?:[ -]code)?[:=#( \[]{1,3}[1-9]'
  - '(?:Return value |\(error-code |CudaAPIError: \[|CUDA capable devices\. Return status: |cudaSuccess \()702\b(?: from .cu|[)\]]| vs|\s*$)'

probes: [nvml, kernel-log]

fixes:
  - text: Run the job on a GPU that drives no display, or make each kernel shorter with a smaller batch or input.
  - text: On Linux, stop the desktop while the job runs.
    command: sudo systemctl isolate multi-user.target
    caution: This closes every graphical session.
  - text: On Windows, raise the limit from 2 seconds in an administrator prompt, and restart.
    command: reg add HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers /v TdrDelay /t REG_DWORD /d 60
    caution: The screen freezes for that long when the GPU hangs.
    platforms: [windows, wsl2]
  - text: In llama.cpp, try it without CUDA graphs.
    command: export GGML_CUDA_DISABLE_GRAPHS=1
    programs: [llama_cpp, ollama]
    first_if: 'ggml[_-]cuda'
checks:
  - text: See whether the card drives a display.
    command: nvidia-smi --query-gpu=index,display_active --format=csv
  - text: Read the kernel log from the first Xid on. Later ones are often its echoes.
    command: sudo journalctl -k | grep -E 'NVRM|SXid|AER'
avoid:
  - Raising NCCL's timeout. That is a different watchdog.

sources:
  - https://github.com/numba/numba/issues/9381
  - https://github.com/alicevision/Meshroom/issues/2328
examples:
  - "RuntimeError: CUDA error: the launch timed out and was terminated"
  - Call to cuMemcpyDtoH results in CUDA_ERROR_LAUNCH_TIMEOUT
  - 'cudaDeviceSynchronize returned 702'
near_misses:
  - "RuntimeError: CUDA error: unspecified launch failure"
