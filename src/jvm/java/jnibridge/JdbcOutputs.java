package jnibridge;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a call's output parameters as the columns of a row, whose getters they share. */
final class JdbcOutputs implements InvocationHandler {
    private final CallableStatement call;

    private JdbcOutputs(CallableStatement call) {
        this.call = call;
    }

    /** By position. */
    static Map<Integer, Object> read(CallableStatement call, JdbcParameters parameters) throws SQLException {
        ClassLoader loader = JdbcOutputs.class.getClassLoader();
        Class<?>[] types = {ResultSet.class};
        ResultSet row = (ResultSet) Proxy.newProxyInstance(loader, types, new JdbcOutputs(call));
        Map<Integer, Object> outputs = new LinkedHashMap<>();
        for (int i = 0; i < parameters.count(); i++) {
            if (parameters.isOutput(i)) {
                ColumnReader reader = new ColumnReader(row, i + 1);
                reader.isZoned = false;
                outputs.put(i, reader.read());
            }
        }
        return outputs;
    }

    @Override
    public Object invoke(Object row, Method getter, Object[] arguments) throws Throwable {
        try {
            Method twin = CallableStatement.class.getMethod(getter.getName(), getter.getParameterTypes());
            return twin.invoke(call, arguments);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}
