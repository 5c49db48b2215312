# Fixtures, built before the tests run:
#   tests/AREA/fixtures/NAME.c          becomes  tests/.build/libNAME.so
#   tests/AREA/fixtures/java/**/*.java  become   tests/.build/AREA/**/*.class
JNIBRIDGE_FIXTURES = $(srcdir)/tests/.build
JNIBRIDGE_FIXTURE_LIBRARIES = $(wildcard $(srcdir)/tests/*/fixtures/*.c)
JNIBRIDGE_FIXTURE_AREAS = $(patsubst $(srcdir)/tests/%/fixtures/java,%,$(wildcard $(srcdir)/tests/*/fixtures/java))

define JNIBRIDGE_LIBRARY_RULE
fixtures: $(JNIBRIDGE_FIXTURES)/lib$(basename $(notdir $1)).so
$(JNIBRIDGE_FIXTURES)/lib$(basename $(notdir $1)).so: $1 $(wildcard $(dir $1)*.h $(basename $1)/*)
	@mkdir -p $$(@D)
	$(CC) -std=gnu11 -O2 -g -Wall -shared -fPIC -pthread $(INCLUDES) -o $$@ $$(filter %.c,$$^)
endef

define JNIBRIDGE_CLASSES_RULE
fixtures: $(JNIBRIDGE_FIXTURES)/$1.stamp
$(JNIBRIDGE_FIXTURES)/$1.stamp: $(shell find $(srcdir)/tests/$1/fixtures/java -name '*.java')
	@mkdir -p $(JNIBRIDGE_FIXTURES)/$1
	@$(JNIBRIDGE_JDK)/bin/javac --release 11 -encoding UTF-8 -d $(JNIBRIDGE_FIXTURES)/$1 $$^
	@touch $$@
endef

$(foreach source,$(JNIBRIDGE_FIXTURE_LIBRARIES),$(eval $(call JNIBRIDGE_LIBRARY_RULE,$(source))))
$(foreach area,$(JNIBRIDGE_FIXTURE_AREAS),$(eval $(call JNIBRIDGE_CLASSES_RULE,$(area))))

.PHONY: fixtures
test: fixtures

# Under phpize, tests run with no php.ini, and find the extensions that they name in PHP's own folder.
ifeq ($(PHP_PECL_EXTENSION),jnibridge)
PHP_TEST_SHARED_EXTENSIONS = -c /dev/null -d extension_dir=$(EXTENSION_DIR) -d extension=$(phplibdir)/jnibridge.so
TESTS = $(srcdir)/tests
endif
