/* Rows of known.h's tables: collections, and what builds them. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_COLLECTIONS_H
#define JB_BRIDGE_CLASSES_KNOWN_COLLECTIONS_H

#define JB_COLLECTION_CLASSES(X) \
	X(ITERABLE, "java/lang/Iterable") \
	X(ITERATOR, "java/util/Iterator") \
	X(ENUMERATION, "java/util/Enumeration") \
	X(STREAM, "java/util/stream/BaseStream") \
	X(COLLECTION, "java/util/Collection") \
	X(LIST, "java/util/List") \
	X(MAP, "java/util/Map") \
	X(SORTED_MAP, "java/util/SortedMap") \
	X(ARRAY_LIST, "java/util/ArrayList") \
	X(LINKED_HASH_SET, "java/util/LinkedHashSet") \
	X(LINKED_LIST, "java/util/LinkedList") \
	X(TREE_SET, "java/util/TreeSet") \
	X(LINKED_HASH_MAP, "java/util/LinkedHashMap") \
	X(TREE_MAP, "java/util/TreeMap") \
	X(HASHTABLE, "java/util/Hashtable") \
	X(PROPERTIES, "java/util/Properties") \
	X(NO_SUCH_ELEMENT, "java/util/NoSuchElementException") \
	X(ELEMENTS, "jnibridge/Elements") \
	X(ENTRIES, "jnibridge/Entries") \
	X(SUBSTITUTES, "jnibridge/Substitutes") \
	X(SAME_KEY, "jnibridge/BulkReader$SameKey") \
	X(BULK_READER, "jnibridge/BulkReader")

#define JB_COLLECTION_METHODS(X) \
	X(ITERABLE_ITERATOR, ITERABLE, VIRTUAL, "iterator", "()Ljava/util/Iterator;") \
	X(STREAM_ITERATOR, STREAM, VIRTUAL, "iterator", "()Ljava/util/Iterator;") \
	X(AS_ITERATOR, ENUMERATION, VIRTUAL, "asIterator", "()Ljava/util/Iterator;") \
	X(NEXT, ITERATOR, VIRTUAL, "next", "()Ljava/lang/Object;") \
	X(ITERATOR_REMOVE, ITERATOR, VIRTUAL, "remove", "()V") \
	X(NEW_NO_SUCH_ELEMENT, NO_SUCH_ELEMENT, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(COLLECTION_SIZE, COLLECTION, VIRTUAL, "size", "()I") \
	X(COLLECTION_ADD, COLLECTION, VIRTUAL, "add", "(Ljava/lang/Object;)Z") \
	X(LIST_GET, LIST, VIRTUAL, "get", "(I)Ljava/lang/Object;") \
	X(LIST_SET, LIST, VIRTUAL, "set", "(ILjava/lang/Object;)Ljava/lang/Object;") \
	X(LIST_REMOVE, LIST, VIRTUAL, "remove", "(I)Ljava/lang/Object;") \
	X(LIST_ITERATOR, LIST, VIRTUAL, "listIterator", "(I)Ljava/util/ListIterator;") \
	X(MAP_SIZE, MAP, VIRTUAL, "size", "()I") \
	X(MAP_GET, MAP, VIRTUAL, "get", "(Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_PUT, MAP, VIRTUAL, "put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_REMOVE, MAP, VIRTUAL, "remove", "(Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_ENTRY_SET, MAP, VIRTUAL, "entrySet", "()Ljava/util/Set;") \
	X(ELEMENT_SAMPLE, ELEMENTS, STATIC, "sample", "(Ljava/lang/Object;ILjava/lang/Object;)Ljava/lang/Object;") \
	X(ENTRY_SAMPLE, ENTRIES, STATIC, "sample", "(Ljava/lang/Object;Z)Ljava/lang/Object;") \
	X(HOLDS_ENTRY, ENTRIES, STATIC, "holds", "(Ljava/lang/Object;ZLjava/lang/Object;)Z") \
	X(IS_MIXED, ENTRIES, STATIC, "isMixed", "(Ljava/lang/Object;)Z") \
	X(PUT_PROPERTY, BULK_READER, STATIC, "putAsText", "(Ljava/util/Properties;Ljava/lang/Object;Ljava/lang/Object;)V") \
	X(BULK_READ, BULK_READER, STATIC, "read", "([C[Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;")

#endif
