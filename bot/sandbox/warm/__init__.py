"""The warm process: it holds the libraries, forks the runs and never sees a job."""
