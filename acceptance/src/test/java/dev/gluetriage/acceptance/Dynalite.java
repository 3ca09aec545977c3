package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import dev.gluetriage.stack.TableNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Map;
import java.util.UUID;

/** One dynalite on loopback for all tests. It exits when this process closes its input. */
final class Dynalite {
  private static final String SERVER =
      "const server = require('dynalite')({createTableMs: 0}); server.listen(0, '127.0.0.1', () => console.log(server.address().port)); process.stdin.on('end', process.exit).resume();";
  private static final Process PROCESS = start();
  private static final URI ADDRESS = address();

  private Dynalite() {}

  /** A new, empty table, with the key and the index that the stack gives it. */
  static String newTable() throws IOException {
    String name = "incidents-" + UUID.randomUUID();
    String request =
        "{'TableName':'%s','BillingMode':'PAY_PER_REQUEST','KeySchema':[{'AttributeName':'%2$s','KeyType':'HASH'}],'AttributeDefinitions':[{'AttributeName':'%2$s','AttributeType':'S'},{'AttributeName':'%3$s','AttributeType':'S'}],"
            + "'GlobalSecondaryIndexes':[{'IndexName':'%3$s','KeySchema':[{'AttributeName':'%3$s','KeyType':'HASH'}],'Projection':{'ProjectionType':'ALL'}}]}";
    assertThat(
            call(
                    "CreateTable",
                    request.formatted(name, TableNames.KEY, TableNames.LISTED).replace('\'', '"'))
                .status())
        .isEqualTo(200);
    while (!call("DescribeTable", "{\"TableName\":\"" + name + "\"}").body().contains("ACTIVE")) {
      Thread.onSpinWait();
    }
    return name;
  }

  static Reply call(String operation, String json) throws IOException {
    HttpURLConnection http = (HttpURLConnection) ADDRESS.toURL().openConnection();
    Map.of(
            "X-Amz-Target",
            "DynamoDB_20120810." + operation,
            "Content-Type",
            "application/x-amz-json-1.0",
            "X-Amz-Date",
            "20260101T000000Z",
            "Authorization",
            "AWS4-HMAC-SHA256 Credential=test, SignedHeaders=host, Signature=test")
        .forEach(http::setRequestProperty);
    http.setDoOutput(true);
    http.getOutputStream().write(json.getBytes(UTF_8));
    try (InputStream in =
        http.getResponseCode() < 400 ? http.getInputStream() : http.getErrorStream()) {
      return new Reply(http.getResponseCode(), in.readAllBytes(), Map.of());
    }
  }

  private static Process start() {
    try {
      return new ProcessBuilder("node", "-e", SERVER)
          .directory(Samples.REPOSITORY.resolve("acceptance").toFile())
          .redirectErrorStream(true)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URI address() {
    try {
      return URI.create(
          "http://127.0.0.1:" + Integer.parseInt(PROCESS.inputReader(UTF_8).readLine()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
