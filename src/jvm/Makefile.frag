JNIBRIDGE_HELPERS = $(wildcard $(srcdir)/src/jvm/java/jnibridge/*.java)

$(builddir)/src/jvm/helpers.lo: $(srcdir)/src/jvm/helper_table_generated.h

$(srcdir)/src/jvm/helper_table_generated.h: $(srcdir)/src/jvm/generator/HelperTable.java $(JNIBRIDGE_HELPERS) \
		$(JNIBRIDGE_GENERATORS)
	"$(JNIBRIDGE_JDK)/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 $< $@.part $(JNIBRIDGE_HELPERS)
	mv $@.part $@
