# The full image has the C compiler. The build brings its own Node.
FROM python:3.13 AS build
WORKDIR /checkout
COPY . .
RUN pip wheel --no-cache-dir --wheel-dir /wheels .
RUN python -m venv /opt/homegame \
    && /opt/homegame/bin/pip install --no-cache-dir --no-index /wheels/*.whl

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group homegame \
    && install -d -o homegame -g homegame -m 700 /data
COPY --from=build /opt/homegame /opt/homegame
ENV PATH=/opt/homegame/bin:$PATH HOMEGAME_DATA=/data
USER homegame
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/health')"]
ENTRYPOINT ["homegame", "serve", "--no-browser"]
CMD ["--host", "0.0.0.0"]
