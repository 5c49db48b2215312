# Every generated file depends on these two. The Makefile has the recipes. The stamp's name changes with the version
# of a generator, and when an input comes or goes, neither of which shows in the time of a file.
JNIBRIDGE_GENERATOR_DIGEST := $(firstword $(shell { export LC_ALL=C; \
	$(JNIBRIDGE_RE2C) --version; $(JNIBRIDGE_BISON) --version; cat "$(JNIBRIDGE_JDK)/release"; \
	cd $(srcdir) && find src/ -name '*.java' -o -name '*.inc' | sort; } 2>&1 | cksum))
JNIBRIDGE_GENERATOR_STAMP = $(srcdir)/src/stamp_generated.$(JNIBRIDGE_GENERATOR_DIGEST)
JNIBRIDGE_GENERATORS = Makefile $(JNIBRIDGE_GENERATOR_STAMP)

$(JNIBRIDGE_GENERATOR_STAMP):
	@rm -f $(srcdir)/src/stamp_generated.*
	@touch $@

# Scanners and parsers. A folder's own Makefile.frag has the rules for whatever else it generates.
JNIBRIDGE_SCANNER_INCLUDES = $(wildcard $(srcdir)/src/*/*.inc $(srcdir)/src/*/*/*.inc)

%_generated.c: %.re $(JNIBRIDGE_SCANNER_INCLUDES) $(JNIBRIDGE_GENERATORS)
	$(JNIBRIDGE_RE2C) --no-generation-date -W -o $@ $<

$(srcdir)/%_generated.c $(srcdir)/%_generated.h: $(srcdir)/%.y $(JNIBRIDGE_GENERATORS)
	$(JNIBRIDGE_BISON) -Wall --defines=$(srcdir)/$*_generated.h -o $(srcdir)/$*_generated.c $<

# On a first build nothing yet says which objects include a parser's header, so all of them wait for it.
JNIBRIDGE_PARSER_HEADERS = $(patsubst %.y,%_generated.h,$(wildcard $(srcdir)/src/*/*.y $(srcdir)/src/*/*/*.y))
$(patsubst %.c,$(builddir)/%.lo,$(JNIBRIDGE_SOURCES)): $(JNIBRIDGE_PARSER_HEADERS)

.PHONY: jnibridge-parser-headers
jnibridge-parser-headers: $(JNIBRIDGE_PARSER_HEADERS)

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
