package jnibridge;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.sql.CallableStatement;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Types;
import java.util.Arrays;

/** A statement's parameters, on their way from PHP to the driver. */
final class JdbcParameters {
    /** Each value follows a mark: one of PDO's PARAM_ types, and these flags. parameters.c has the same numbers. */
    private static final int TYPE_BITS = 0x0F;
    private static final int IS_OUTPUT = 0x10;
    private static final int IS_INPUT_TOO = 0x20;

    /** By PDO's type: null, int, string, LOB, statement, bool. */
    private static final int[] OUTPUT_TYPES =
        {Types.VARCHAR, Types.BIGINT, Types.VARCHAR, Types.VARBINARY, Types.REF_CURSOR, Types.BOOLEAN};

    private final JdbcSql sql;
    private final JdbcDialect dialect;
    private final byte[] marks;
    private final Object[] values;
    private final Boolean[] takesText;
    private boolean hasOutputs;
    private boolean hasAttached;

    JdbcParameters(JdbcSql sql, JdbcDialect dialect) {
        this.sql = sql;
        this.dialect = dialect;
        marks = new byte[sql.placeholders.size()];
        values = new Object[marks.length];
        takesText = new Boolean[marks.length];
    }

    static boolean isText(int type) {
        switch (type) {
            case Types.CHAR:
            case Types.VARCHAR:
            case Types.LONGVARCHAR:
            case Types.CLOB:
            case Types.NCHAR:
            case Types.NVARCHAR:
            case Types.LONGNVARCHAR:
            case Types.NCLOB:
            case Types.SQLXML:
                return true;
            default:
                return false;
        }
    }

    /** Takes a String, a byte[] or an InputStream ahead of read(). */
    void attach(int position, Object value) {
        values[position] = value;
        hasAttached = true;
    }

    void read(byte[] encoded) {
        JdbcValues input = new JdbcValues(encoded);
        hasOutputs = false;
        for (int i = 0; i < marks.length; i++) {
            marks[i] = input.nextMark();
            Object value = input.next();
            values[i] = value == JdbcValues.ATTACHED ? values[i] : value;
            hasOutputs |= isOutput(i);
        }
    }

    boolean hasOutputs() {
        return hasOutputs;
    }

    int count() {
        return marks.length;
    }

    /** Scripts give a length to plain inputs too, so that means an output only in a call. */
    boolean isOutput(int position) {
        return (marks[position] & IS_OUTPUT) != 0 && sql.isCall() || position == 0 && sql.returnsValue();
    }

    void bindTo(PreparedStatement statement) throws SQLException, IOException {
        for (int i = 0; i < values.length; i++) {
            if (isOutput(i) && !dialect.bindsOutputs(sql) && !isInputToo(statement, i)) {
                continue;
            }
            if (values[i] instanceof InputStream) {
                bindStream(statement, i + 1, (InputStream) values[i]);
            } else if (values[i] instanceof byte[]) {
                bindBytes(statement, i + 1, (byte[]) values[i]);
            } else {
                dialect.bind(statement, i + 1, values[i]);
            }
        }
        if (hasOutputs) {
            dialect.registerOutputs((CallableStatement) statement, outputTypes());
        }
    }

    /** Lets go of long values, and of PHP's streams. */
    void release(PreparedStatement statement) throws SQLException {
        Arrays.fill(values, null);
        if (hasAttached && !statement.isClosed()) {
            statement.clearParameters();
        }
        hasAttached = false;
    }

    private int[] outputTypes() {
        int[] types = new int[marks.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = isOutput(i) ? OUTPUT_TYPES[marks[i] & TYPE_BITS] : Types.NULL;
        }
        return types;
    }

    /** Scripts flag plain outputs as inputs too, which some drivers refuse. */
    private boolean isInputToo(PreparedStatement statement, int position) {
        if (position == 0 && sql.returnsValue()) {
            return false;
        }
        boolean isFlagged = (marks[position] & IS_INPUT_TOO) != 0;
        if (!isFlagged && values[position] == null) {
            return false;
        }
        try {
            int mode = statement.getParameterMetaData().getParameterMode(position + 1);
            return mode != ParameterMetaData.parameterModeOut;
        } catch (SQLException | RuntimeException untold) {
            return isFlagged;
        }
    }

    private boolean takesText(PreparedStatement statement, int index) throws SQLException {
        if (takesText[index - 1] == null) {
            takesText[index - 1] = dialect.takesText(statement, index);
        }
        return takesText[index - 1];
    }

    private void bindBytes(PreparedStatement statement, int index, byte[] bytes) throws SQLException {
        if (!takesText(statement, index)) {
            statement.setBytes(index, bytes);
            return;
        }
        try {
            String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            dialect.bind(statement, index, text);
        } catch (CharacterCodingException damaged) {
            throw new SQLException("parameter " + index + " takes text, and its value is not valid UTF-8", "22021");
        }
    }

    private void bindStream(PreparedStatement statement, int index, InputStream stream)
        throws SQLException, IOException {
        try {
            if (!takesText(statement, index)) {
                statement.setBinaryStream(index, stream);
            } else if (dialect.streamsText()) {
                statement.setCharacterStream(index, new InputStreamReader(stream, StandardCharsets.UTF_8.newDecoder()));
            } else {
                bindBytes(statement, index, stream.readAllBytes());
            }
        } catch (SQLFeatureNotSupportedException | AbstractMethodError needsLength) {
            bindBytes(statement, index, stream.readAllBytes());
        }
    }
}
