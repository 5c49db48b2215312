/* Rows of known.h's tables: what stands behind the PDO driver. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_JDBC_H
#define JB_BRIDGE_CLASSES_KNOWN_JDBC_H

#define JB_JDBC_CLASSES(X) \
	X(DRIVER_MANAGER, "java/sql/DriverManager") \
	X(SESSION, "jnibridge/JdbcSession") \
	X(STATEMENT, "jnibridge/JdbcStatement")

#define JB_JDBC_METHODS(X) \
	X(JDBC_DRIVERS, DRIVER_MANAGER, STATIC, "getDrivers", "()Ljava/util/Enumeration;") \
	X(NEW_SESSION, SESSION, CONSTRUCTOR, "<init>", "([BZ)V") \
	X(SESSION_OPEN, SESSION, VIRTUAL, "open", "(Ljava/util/Enumeration;I)V") \
	X(SESSION_EXPLAIN, SESSION, VIRTUAL, "explain", "(Ljava/lang/Throwable;)Ljava/lang/String;") \
	X(SESSION_REPLIES, SESSION, VIRTUAL, "replies", "()Ljnibridge/BulkWriter;") \
	X(SESSION_PREPARE, SESSION, VIRTUAL, "prepare", "(Ljava/lang/String;)Ljnibridge/JdbcStatement;") \
	X(SESSION_EXECUTE, SESSION, VIRTUAL, "execute", "(Ljava/lang/String;I)J") \
	X(SESSION_LAST_ID, SESSION, VIRTUAL, "lastInsertId", "(Ljava/lang/String;)Ljava/lang/String;") \
	X(SESSION_QUOTE, SESSION, VIRTUAL, "quote", "(Ljava/lang/Object;)Ljava/lang/String;") \
	X(SESSION_BEGIN, SESSION, VIRTUAL, "begin", "()V") \
	X(SESSION_COMMIT, SESSION, VIRTUAL, "commit", "()V") \
	X(SESSION_ROLL_BACK, SESSION, VIRTUAL, "rollBack", "()V") \
	X(SESSION_IN_TRANSACTION, SESSION, VIRTUAL, "isInTransaction", "()Z") \
	X(SESSION_SET_AUTOCOMMIT, SESSION, VIRTUAL, "setAutoCommit", "(Z)V") \
	X(SESSION_WORKS, SESSION, VIRTUAL, "works", "()Z") \
	X(SESSION_ATTRIBUTE, SESSION, VIRTUAL, "attribute", "(I)Ljava/lang/String;") \
	X(SESSION_CLOSE, SESSION, VIRTUAL, "close", "()V") \
	X(STATEMENT_PLACEHOLDERS, STATEMENT, VIRTUAL, "placeholders", "()[C") \
	X(STATEMENT_ATTACH, STATEMENT, VIRTUAL, "attach", "(ILjava/lang/Object;)V") \
	X(STATEMENT_EXECUTE, STATEMENT, VIRTUAL, "execute", "([BII)[C") \
	X(STATEMENT_FETCH, STATEMENT, VIRTUAL, "fetch", "(IJ)[C") \
	X(STATEMENT_NEXT_RESULT, STATEMENT, VIRTUAL, "nextResult", "()[C") \
	X(STATEMENT_PIECE, STATEMENT, VIRTUAL, "piece", "(I)[C") \
	X(STATEMENT_DESCRIBE, STATEMENT, VIRTUAL, "describe", "(I)[C") \
	X(STATEMENT_CLOSE_CURSOR, STATEMENT, VIRTUAL, "closeCursor", "()V") \
	X(STATEMENT_CLOSE, STATEMENT, VIRTUAL, "close", "()V")

#endif
