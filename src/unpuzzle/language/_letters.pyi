"""Only other kernels use this one."""
