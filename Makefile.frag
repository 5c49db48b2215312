# Scanners, parsers and tables are generated into the build folder. C files include them as "generated/...".
JNIBRIDGE_GENERATED = $(builddir)/build/generated

# Every generated file depends on these two. The Makefile has the recipes. The stamp's name changes with the version
# of a generator, and when an input comes or goes, neither of which shows in the time of a file.
JNIBRIDGE_GENERATOR_DIGEST := $(firstword $(shell { export LC_ALL=C; \
	$(JNIBRIDGE_RE2C) --version; $(JNIBRIDGE_BISON) --version; cat "$(JNIBRIDGE_JDK)/release"; \
	cd $(srcdir) && find src/ -name '*.java' -o -name '*.inc' | sort; } 2>&1 | cksum))
JNIBRIDGE_GENERATOR_STAMP = $(JNIBRIDGE_GENERATED)/stamp.$(JNIBRIDGE_GENERATOR_DIGEST)
JNIBRIDGE_GENERATORS = Makefile $(JNIBRIDGE_GENERATOR_STAMP)

$(JNIBRIDGE_GENERATOR_STAMP):
	@mkdir -p $(@D)
	@rm -f $(@D)/stamp.*
	@touch $@

$(JNIBRIDGE_GENERATED)/%.c: $(srcdir)/src/%.re $(shell find $(srcdir)/src/ -name '*.inc') $(JNIBRIDGE_GENERATORS)
	@mkdir -p $(@D)
	$(JNIBRIDGE_RE2C) --no-generation-date -W -o $@ $<

$(JNIBRIDGE_GENERATED)/%.c $(JNIBRIDGE_GENERATED)/%.h: $(srcdir)/src/%.y $(JNIBRIDGE_GENERATORS)
	@mkdir -p $(@D)
	$(JNIBRIDGE_BISON) -Wall --defines=$(basename $@).h -o $(basename $@).c $<

JNIBRIDGE_JAVA = "$(JNIBRIDGE_JDK)/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1
JNIBRIDGE_HELPERS = $(wildcard $(srcdir)/src/jvm/java/jnibridge/*.java)

$(JNIBRIDGE_GENERATED)/jdk_table.h: $(srcdir)/src/java/jdk/JdkTable.java $(JNIBRIDGE_GENERATORS)
	$(JNIBRIDGE_JAVA) $< $@.part
	mv $@.part $@

$(JNIBRIDGE_GENERATED)/helper_table.h: $(srcdir)/src/jvm/generator/HelperTable.java $(JNIBRIDGE_HELPERS) \
		$(JNIBRIDGE_GENERATORS)
	$(JNIBRIDGE_JAVA) $< $@.part $(JNIBRIDGE_HELPERS)
	mv $@.part $@

$(JNIBRIDGE_GENERATED)/part_table.h: $(srcdir)/src/host/jdk/PartTable.java \
		$(shell find $(srcdir)/src/host/jdk -type f) $(JNIBRIDGE_HELPERS) $(JNIBRIDGE_GENERATORS)
	$(JNIBRIDGE_JAVA) $< $@.part $(srcdir)/src/host/jdk $(srcdir)/src/jvm/java
	mv $@.part $@

# A shared JVM runs in a program of its own, which the module carries as data. It is built from the module's own code for
# a JVM, compiled again with no PHP. The linker leaves out what only PHP's side calls.
JNIBRIDGE_SERVER_SOURCES = $(filter-out %/class_path.c %/library_owner.c,$(wildcard $(addprefix $(srcdir)/src/, \
	jvm/shared/server/*.c jvm/shared/protocol/*.c jvm/core/*.c jvm/classes/*.c jvm/calls/*.c jvm/callbacks/*.c \
	jvm/heap/*.c $(addprefix jvm/process/,argument_filter.c guard.c interrupts.c jobs.c output.c threads.c) \
	$(addprefix jvm/start/,create.c platform_posix.c set_up.c) runtime/client.c \
	runtime/jni/*.c \
	$(addprefix java/,bytes.c types.c classfile/bytecode.c classfile/writer.c text/mangle.c text/survey.c text/text.c) \
	$(addprefix support/,arena.c error.c string_list.c strings.c suggestion.c thread.c) \
	$(addprefix support/system/,descriptors_posix.c made_library.c shared_library_posix.c shared_library_scope.c \
		signals_posix.c thread_posix.c))))
JNIBRIDGE_SERVER_OBJECTS = $(patsubst $(srcdir)/src/%.c,$(JNIBRIDGE_GENERATED)/server/%.o,$(JNIBRIDGE_SERVER_SOURCES))

$(JNIBRIDGE_GENERATED)/server/%.o: $(srcdir)/src/%.c Makefile | $(JNIBRIDGE_GENERATED)/helper_table.h
	@mkdir -p $(@D)
	$(CC) -std=gnu11 -D_GNU_SOURCE -DJB_WITHOUT_PHP -I$(srcdir)/src -I$(builddir)/build $(INCLUDES) $(CFLAGS_CLEAN) \
		$(JNIBRIDGE_SERVER_FLAGS) -fPIE -ffunction-sections -fdata-sections -MMD -MP -c $< -o $@

-include $(JNIBRIDGE_SERVER_OBJECTS:.o=.d)

$(JNIBRIDGE_GENERATED)/jnibridge-jvm: $(JNIBRIDGE_SERVER_OBJECTS)
	$(CC) $(CFLAGS_CLEAN) $(JNIBRIDGE_SERVER_FLAGS) $(LDFLAGS) -pie -Wl,--gc-sections,--strip-debug \
		-o $@ $^ $(JNIBRIDGE_SERVER_LIBS)

$(JNIBRIDGE_GENERATED)/server_program.h: $(JNIBRIDGE_GENERATED)/jnibridge-jvm
	{ echo "#define SERVER_CHECKSUM \"$$(cksum <$<)\"" && echo 'static const unsigned char server_program[] = {' && \
		od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' && echo '};'; } >$@.part
	mv $@.part $@

JNIBRIDGE_GENERATED_HEADERS := $(JNIBRIDGE_GENERATED)/jdk_table.h $(JNIBRIDGE_GENERATED)/helper_table.h \
	$(JNIBRIDGE_GENERATED)/part_table.h $(if $(JNIBRIDGE_HAS_SERVER),$(JNIBRIDGE_GENERATED)/server_program.h) \
	$(patsubst $(srcdir)/src/%.y,$(JNIBRIDGE_GENERATED)/%.h,$(shell find $(srcdir)/src -name '*.y'))

# On a first build nothing yet says which objects include these headers, so all of them wait.
$(JNIBRIDGE_OBJECTS): | $(JNIBRIDGE_GENERATED_HEADERS)

.PHONY: jnibridge-generated-headers clean-jnibridge-generated
jnibridge-generated-headers: $(JNIBRIDGE_GENERATED_HEADERS)

clean: clean-jnibridge-generated
clean-jnibridge-generated:
	rm -rf $(JNIBRIDGE_GENERATED)

# The command goes beside php itself, unless `make install JNIBRIDGE_PREFIX=DIR` says otherwise.
JNIBRIDGE_PREFIX = $(prefix)
JNIBRIDGE_COMMAND_CLASSES = $(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/share/jnibridge/cli

.PHONY: install-jnibridge-command
install: install-jnibridge-command
install-jnibridge-command:
	@echo "Installing the jnibridge command: $(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/bin/"
	@rm -rf "$(JNIBRIDGE_COMMAND_CLASSES)"
	@mkdir -p "$(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/bin" "$(JNIBRIDGE_COMMAND_CLASSES)"
	@cp -R $(srcdir)/src/cli/. "$(JNIBRIDGE_COMMAND_CLASSES)"
	@mkdir -p "$(JNIBRIDGE_COMMAND_CLASSES)/Stubs/api"
	@cp $(srcdir)/stubs/*.stub.php "$(JNIBRIDGE_COMMAND_CLASSES)/Stubs/api"
	@chmod -R u=rwX,go=rX "$(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/share/jnibridge"
	@cp $(srcdir)/bin/jnibridge "$(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/bin/jnibridge"
	@chmod 755 "$(INSTALL_ROOT)$(JNIBRIDGE_PREFIX)/bin/jnibridge"
