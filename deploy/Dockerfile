# From the repository's root: docker build -f deploy/Dockerfile -t upcard .
FROM python:3.14-slim AS build
WORKDIR /source
COPY scripts/requirements/serve.txt ./
RUN python -m venv /opt/upcard && /opt/upcard/bin/pip install --no-deps -r serve.txt
COPY pyproject.toml README.md ./
COPY server server
RUN /opt/upcard/bin/pip install --no-deps .

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home upcard && install -d -o upcard -m 700 /data
COPY --from=build /opt/upcard /opt/upcard
ENV PATH=/opt/upcard/bin:$PATH UPCARD_HOST=0.0.0.0 UPCARD_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.getenv(\"UPCARD_PORT\", 8000)}/readyz', timeout=4)"]
ENTRYPOINT ["upcard"]
CMD ["serve"]
