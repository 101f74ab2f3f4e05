package dev.llano.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.llano.LlanoException;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens connections through the proxy that the environment names, or else the JVM's. */
final class Proxies {
  private Proxies() {}

  static HttpURLConnection open(URI uri, Environment environment) throws IOException {
    URL url = uri.toURL();
    String variable = url.getProtocol() + "_proxy";
    Optional<String> setting =
        environment.get(variable, variable.toUpperCase(Locale.ROOT), "all_proxy", "ALL_PROXY");
    if (setting.isEmpty()) {
      return (HttpURLConnection) url.openConnection();
    }
    if (isExempt(url, environment.get("no_proxy", "NO_PROXY").orElse(""))) {
      return (HttpURLConnection) url.openConnection(Proxy.NO_PROXY);
    }
    URI proxy = parse(setting.get());
    boolean socks = proxy.getScheme().startsWith("socks");
    int port = proxy.getPort() >= 0 ? proxy.getPort() : socks ? 1080 : 80;
    InetSocketAddress address = InetSocketAddress.createUnresolved(proxy.getHost(), port);
    HttpURLConnection connection =
        (HttpURLConnection)
            url.openConnection(new Proxy(socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP, address));
    if (proxy.getRawUserInfo() != null) {
      connection.setAuthenticator(login(proxy.getRawUserInfo()));
    }
    return connection;
  }

  private static URI parse(String setting) {
    try {
      URI proxy = URI.create(setting.contains("://") ? setting : "http://" + setting);
      if (proxy.getHost() != null) {
        return proxy;
      }
    } catch (IllegalArgumentException malformed) {
      // Reported below, without the setting, which may hold a password.
    }
    throw new LlanoException(
        "HTTPS_PROXY, HTTP_PROXY and ALL_PROXY must look like http://[user:password@]host:port");
  }

  private static boolean isExempt(URL url, String exemptions) {
    String host = url.getHost().toLowerCase(Locale.ROOT);
    return Splitter.onPattern("[, ]")
        .omitEmptyStrings()
        .splitToStream(exemptions.toLowerCase(Locale.ROOT))
        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
        .anyMatch(
            entry ->
                entry.equals("*")
                    || entry.equals(host + ":" + url.getPort())
                    || ("." + host).endsWith("." + entry));
  }

  private static Authenticator login(String userInfo) {
    String[] parts = userInfo.replace("+", "%2B").split(":", 2);
    PasswordAuthentication login =
        new PasswordAuthentication(
            URLDecoder.decode(parts[0], UTF_8),
            URLDecoder.decode(parts.length > 1 ? parts[1] : "", UTF_8).toCharArray());
    return new Authenticator() {
      @Override
      protected @Nullable PasswordAuthentication getPasswordAuthentication() {
        return getRequestorType() == RequestorType.PROXY ? login : null;
      }
    };
  }
}
