package dev.gluetriage.inspect.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkServerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jdbc:postgresql://DB.example.com/shop?password=x      | db.example.com:5432
          jdbc:mysql://me:pw@db.example.com:3307/shop           | db.example.com:3307
          jdbc:sqlserver://db.example.com:1433;password=x       | db.example.com:1433
          jdbc:sqlserver://db.example.com\\reports              | db.example.com
          jdbc:oracle:thin://@db.example.com:1522/orcl          | db.example.com:1522
          jdbc:oracle:thin:me/pw@db.example.com:1521:orcl       | db.example.com:1521
          jdbc:oracle:thin:@//db.example.com/orcl               | db.example.com:1521
          jdbc:redshift:iam://db.example.com/dev                | db.example.com:5439
          mongodb://a.example.com:27018,b.example.com:27018/x   | a.example.com:27018
          b-1.example.com:9094,b-2.example.com:9094             | b-1.example.com:9094
          jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=a.b)))  |
          jdbc:mysql://first.last:12/34@db.example.com/shop     |
          """)
  void aUrlGivesItsHostAndPort(String url, String expected) {
    assertThat(NetworkServer.inUrl(url).map(NetworkServerTest::text).orElse(null))
        .isEqualTo(expected);
  }

  @Property(seed = "1", tries = 2_000)
  void noPartOfAPasswordPassesForTheHost(
      @ForAll @StringLength(max = 10) @Chars({'z', 'z', '.', '@', '/', ':', ';', '?', ',', '7'})
          String password) {
    for (String url :
        List.of(
            "jdbc:mysql://a.b:%s@db.example.com:99/x",
            "jdbc:oracle:thin:a.b/%s@db.example.com:99:x",
            "jdbc:sqlserver://db.example.com:99;password=%s",
            "jdbc:postgresql://db.example.com:99/x?password=%s")) {
      assertThat(NetworkServer.inUrl(url.formatted(password)).map(NetworkServerTest::text).stream())
          .isSubsetOf("db.example.com:99");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "my.lake.s3.eu-west-1.amazonaws.com, s3 eu-west-1",
    "lake.s3-us-west-2.amazonaws.com, s3 us-west-2",
    "s3.amazonaws.com, s3 us-east-1",
    "redshift-data.us-gov-west-1.amazonaws.com, redshift-data us-gov-west-1",
    "sts.cn-north-1.amazonaws.com.cn, sts cn-north-1",
    "db.c1.us-east-1.rds.amazonaws.com,",
    "ec2-203-0-113-9.compute-1.amazonaws.com,",
    "bucket.vpce-01.s3.us-east-1.vpce.amazonaws.com,",
    "s3.example.com,"
  })
  void onlyAServicesOwnNameIsAService(String host, String expected) {
    assertThat(
            NetworkServer.of(host, 443)
                .service()
                .map(own -> own.name() + " " + own.region())
                .orElse(null))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          HTTPSConnectionPool(host='a.example.com', port=8443)                  | 8443 |
          connection to server at "a.example.com" (10.1.2.3), port 5432 failed  | 5432 | 10.1.2.3
          the host a.example.com, port 1433 has failed                          | 1433 |
          GET HTTPS://a.example.com/10.1.2.3/status                             | 443  |
          by way of data.example.com:8080                                       | 0    |
          """)
  void anErrorAddsThePortAndAddress(String error, int port, String ip) {
    assertThat(NetworkServer.inError(NetworkServer.of("a.example.com", 0), error))
        .isEqualTo(new NetworkServer("a.example.com", port, ip == null ? "" : ip));
  }

  @Property(seed = "1", tries = 300)
  void aBlockHoldsTheAddressesThatShareItsPrefix(
      @ForAll int one, @ForAll int other, @ForAll @IntRange(max = 32) int bits) {
    assertThat(NetworkRange.of(dotted(other)).orElseThrow().isIn(dotted(one) + "/" + bits))
        .isEqualTo(Integer.numberOfLeadingZeros(one ^ other) >= bits);
  }

  private static String dotted(int n) {
    return (n >>> 24) + "." + ((n >> 16) & 255) + "." + ((n >> 8) & 255) + "." + (n & 255);
  }

  private static String text(NetworkServer server) {
    return server.host() + (server.port() == 0 ? "" : ":" + server.port());
  }
}
