FROM python:3.11-slim AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/fidan && /opt/fidan/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/fidan/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
# The base image has no bytecode, and a read-only root could never keep any.
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl libseccomp2 \
    && rm -rf /var/lib/apt/lists/* \
    && python -m compileall -q /usr/local/lib/python3.11 \
    && useradd --uid 10001 --user-group --home-dir /data fidan \
    && install -d -o fidan -g fidan -m 700 /data /run/fidan
COPY --from=build /opt/fidan /opt/fidan
# BLAS starts a thread for each core, and threads count against a container's process limit.
ENV PATH=/opt/fidan/bin:$PATH XDG_DATA_HOME=/data OPENBLAS_NUM_THREADS=1
USER 10001:10001
WORKDIR /data
CMD ["fidan", "run"]
