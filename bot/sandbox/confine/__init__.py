"""The layers that the kernel enforces. Imported on Linux only."""
