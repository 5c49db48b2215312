$(builddir)/src/java/jdk/jdk.lo: $(srcdir)/src/java/jdk_table_generated.h

$(srcdir)/src/java/jdk_table_generated.h: $(srcdir)/src/java/jdk/JdkTable.java $(JNIBRIDGE_GENERATORS)
	"$(JNIBRIDGE_JDK)/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 $< $@.part
	mv $@.part $@
