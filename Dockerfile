FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/parlour uv sync --no-dev --no-editable --no-cache --compile-bytecode

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin parlour \
    && install -d -o parlour -g parlour -m 700 /data
COPY --from=build /opt/parlour /opt/parlour
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["parlour", "health"]
ENTRYPOINT ["parlour"]
CMD ["run"]
