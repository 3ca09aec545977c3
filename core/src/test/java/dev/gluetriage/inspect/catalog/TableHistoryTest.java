package dev.gluetriage.inspect.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTable.Column;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.TableName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableHistoryTest {
  private static final TableName NAME = new TableName("sales", "orders");

  @Test
  void theChangesLeadFromTheFirstVersionInForceToTheLastInWhateverOrderTheyCome() {
    Random random = new Random(16);
    for (int round = 0; round < 300; round++) {
      List<CatalogTable> versions =
          IntStream.range(0, 8).mapToObj(time -> any(random, time)).toList();
      int from = random.nextInt(8);
      int to = from + random.nextInt(8 - from);
      List<CatalogTable> shuffled = new ArrayList<>(versions);
      Collections.shuffle(shuffled, random);
      shuffled.replaceAll(version -> CatalogTable.from(version.json()));
      CatalogTables seen =
          new CatalogTables(
              Map.of("sales", List.of(versions.get(7))), Map.of(NAME, shuffled), null);

      Map<String, String> types = types(versions.get(from));
      for (TableHistory.Change change :
          TableHistory.of(seen, NAME, Instant.ofEpochSecond(from), Instant.ofEpochSecond(to))
              .orElseThrow()
              .changes()) {
        assertThat(change.time().getEpochSecond()).isBetween(from + 1L, (long) to);
        assertThat(types.get(change.column())).isEqualTo(change.from()).isNotEqualTo(change.to());
        types.compute(change.column(), (column, type) -> change.to());
      }
      assertThat(types).isEqualTo(types(versions.get(to)));
    }
  }

  private static CatalogTable any(Random random, int second) {
    List<Column> columns =
        Stream.of("id", "a", "b")
            .filter(name -> name.equals("id") || random.nextInt(4) > 0)
            .map(name -> new Column(name, random.nextBoolean() ? "int" : "string"))
            .toList();
    return new CatalogTable("orders", columns, Instant.EPOCH, Instant.ofEpochSecond(second), null);
  }

  private static Map<String, String> types(CatalogTable table) {
    return new HashMap<>(
        table.columns().stream().collect(Collectors.toMap(Column::name, Column::type)));
  }
}
