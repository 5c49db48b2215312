package jnibridge;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where and as whom to connect. Equal logins may share persistent connections. */
final class JdbcLogin {
    private static final String SECRET_NAME = "(?:password|passwd|passphrase|pwd|secret|token)";

    private final String url;
    private final Properties properties = new Properties();
    private Driver driver;

    /** `settings` holds the URL, and then the names and values of properties. */
    JdbcLogin(byte[] settings) {
        JdbcValues values = new JdbcValues(settings);
        url = "jdbc:" + values.next();
        while (values.hasNext()) {
            properties.setProperty(values.next().toString(), values.next().toString());
        }
    }

    /** DriverManager's own choice would show the whole URL when it fails, and could not see an annex's drivers. */
    void chooseDriver(Enumeration<Driver> drivers) throws SQLException {
        List<String> others = new ArrayList<>();
        for (Driver each : Collections.list(drivers)) {
            if (each.acceptsURL(url)) {
                driver = each;
                return;
            }
            others.add(each.getClass().getName());
        }
        throw new SQLException("No JDBC driver on the class path takes this " + scheme() + " URL ("
            + (others.isEmpty() ? "there is none" : "there is only " + String.join(", ", others))
            + "). Check the URL, or add the driver's jar: jnibridge_jvm_start(['/path/to/driver.jar']), or"
            + " jnibridge.classpath in php.ini", "IM002");
    }

    private String scheme() {
        Matcher scheme = Pattern.compile("jdbc:([\\w-]+:)?").matcher(url);
        return scheme.lookingAt() ? scheme.group() : "jdbc:";
    }

    /** JDBC's own timeout is the whole JVM's, so one of `seconds` is kept by connecting on another thread. */
    Connection connect(int seconds) throws SQLException {
        if (seconds == 0) {
            return connect();
        }
        CompletableFuture<Connection> outcome = new CompletableFuture<>();
        Thread thread = new Thread("jnibridge login") {
            @Override
            public void run() {
                connectFor(outcome);
            }
        };
        thread.setDaemon(true);
        thread.start();
        try {
            return outcome.get(seconds, TimeUnit.SECONDS);
        } catch (ExecutionException failure) {
            throw JdbcErrors.asSqlException(failure.getCause());
        } catch (TimeoutException | InterruptedException late) {
            if (!outcome.cancel(false) && !outcome.isCompletedExceptionally()) {
                return outcome.join();
            }
            throw new SQLException("The connection was not made within " + seconds + " s", "HYT00");
        }
    }

    private void connectFor(CompletableFuture<Connection> outcome) {
        try {
            Connection connection = connect();
            if (!outcome.complete(connection)) {
                connection.close();
            }
        } catch (Throwable failure) {
            outcome.completeExceptionally(failure);
        }
    }

    private Connection connect() throws SQLException {
        Connection connection = driver.connect(url, (Properties) properties.clone());
        if (connection == null) {
            throw new SQLException(driver.getClass().getName() + " does not take this URL", "IM002");
        }
        return connection;
    }

    /** Puts stars for each password. One that is part of a word is there by chance, and stars would give it away. */
    String hideSecrets(String message) {
        String hidden = message;
        for (String secret : secrets()) {
            String start = Character.isLetterOrDigit(secret.charAt(0)) ? "(?<!\\p{Alnum})" : "";
            String end = Character.isLetterOrDigit(secret.charAt(secret.length() - 1)) ? "(?!\\p{Alnum})" : "";
            hidden = hidden.replaceAll("(?i)" + start + Pattern.quote(secret) + end, "***");
        }
        return hidden;
    }

    /** A URL has them as `;password=…`, `&pwd={…}`, `//user:…@host` or Oracle's `:user/…@host`. */
    private List<String> secrets() {
        List<String> secrets = new ArrayList<>();
        for (String name : properties.stringPropertyNames()) {
            if (name.matches("(?i).*" + SECRET_NAME)) {
                secrets.add(properties.getProperty(name));
            }
        }
        String setting = SECRET_NAME + "\\s*=\\s*";
        for (String form : List.of(setting + "\\{([^}]*)", setting + "([^;]*)", setting + "([^;&]*)",
            "//[^/:@]*:(.*)@", ":[\\w$#]+/([^/].*)@")) {
            Matcher found = Pattern.compile(form, Pattern.CASE_INSENSITIVE).matcher(url);
            while (found.find()) {
                secrets.add(found.group(1));
            }
        }
        secrets.removeAll(List.of(""));
        return secrets;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof JdbcLogin)) {
            return false;
        }
        JdbcLogin login = (JdbcLogin) other;
        return driver == login.driver && url.equals(login.url) && properties.equals(login.properties);
    }

    @Override
    public int hashCode() {
        return Objects.hash(url, properties);
    }
}
