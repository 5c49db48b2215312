# PHP with jnibridge, a Java runtime and Maven. docs/install.md says how to use it.
ARG PHP=8.4-cli

FROM php:${PHP}-bookworm AS runtime
# Java's packages need the folder of the manual, which a slim Debian may lack.
RUN mkdir -p /usr/share/man/man1 \
	&& apt-get update \
	&& apt-get install -y --no-install-recommends default-jre-headless libdeflate0 libffi8 libzip4 maven \
	&& rm -rf /var/lib/apt/lists/*

FROM runtime AS build
RUN apt-get update \
	&& apt-get install -y --no-install-recommends bison default-jdk-headless libdeflate-dev libffi-dev libzip-dev
COPY . /usr/src/jnibridge
RUN cd /usr/src/jnibridge \
	&& phpize \
	&& ./configure \
	&& make -j"$(nproc)" \
	&& strip --strip-debug modules/jnibridge.so \
	&& make install INSTALL_ROOT=/installed

FROM runtime
COPY --from=build /installed /
RUN docker-php-ext-enable jnibridge
