package dev.gluetriage.collect.inspect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Pages;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.catalog.CatalogInspection;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.glue.model.Database;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GetDatabasesResponse;
import software.amazon.awssdk.services.glue.model.GetTableVersionsResponse;
import software.amazon.awssdk.services.glue.model.GetTablesResponse;
import software.amazon.awssdk.services.glue.model.Table;
import software.amazon.awssdk.services.glue.model.TableVersion;

/**
 * Reads what a failure asks of the Data Catalog, in at most 10 calls: one for each of four tables,
 * and then either one for each table's versions, or the pages of one list of names.
 */
final class CatalogReader {
  private static final int PAGE_SIZE = 100;
  private static final int MOST_PAGES = 5;

  /** What has been read is lost at the deadline, so no page is begun this close to it. */
  private static final Duration TIME_FOR_A_PAGE = Duration.ofSeconds(1);

  private final GlueClient glue;
  private final Deadline deadline;
  private final Consumer<Gap> gaps;
  private final Map<String, List<CatalogTable>> tables = new HashMap<>();
  private final Map<TableName, List<CatalogTable>> versions = new HashMap<>();
  private @Nullable List<String> databases;

  CatalogReader(AwsClients aws, Deadline deadline, Consumer<Gap> gaps) {
    this.glue = aws.glue();
    this.deadline = deadline;
    this.gaps = gaps;
  }

  Optional<CatalogTables> read(CatalogInspection need) {
    for (TableName name : need.tables()) {
      try {
        Optional<CatalogTable> table = name.table().isEmpty() ? Optional.empty() : table(name);
        table.ifPresent(found -> keep(name, List.of(found)));
        if (need.question().isAboutSchema()) {
          table
              .filter(found -> found.since().isAfter(need.since()))
              .ifPresent(found -> readVersions(name, found));
        } else if (table.isEmpty()) {
          readNamesBeside(name);
          break;
        }
      } catch (AwsServiceException e) {
        if (!AwsFailure.isDenial(e) || AwsFailure.ofCatalogKey(e).isPresent()) {
          throw e;
        }
        gaps.accept(denied(name, e));
        if (!need.question().isAboutSchema()) {
          // Beside the tables that were read, this one would look missing.
          return Optional.empty();
        }
      }
    }
    return Optional.of(new CatalogTables(tables, versions, databases));
  }

  private Optional<CatalogTable> table(TableName name) {
    try {
      return Optional.of(
          parse(
              glue.getTable(get -> get.databaseName(name.database()).name(name.table())).table()));
    } catch (EntityNotFoundException e) {
      return Optional.empty();
    }
  }

  /** One page. Its order is not documented, and without the newest it would misdate a change. */
  private void readVersions(TableName name, CatalogTable now) {
    Pages<TableVersion> page =
        Pages.of(
            glue.getTableVersionsPaginator(
                get ->
                    get.databaseName(name.database())
                        .tableName(name.table())
                        .maxResults(PAGE_SIZE)),
            GetTableVersionsResponse::tableVersions,
            count -> false);
    List<CatalogTable> read = page.items().stream().map(old -> parse(old.table())).toList();
    if (!page.more() || read.stream().anyMatch(old -> old.since().equals(now.since()))) {
      versions.put(name, read);
    } else {
      gaps.accept(Gap.worded("unread.catalog.versions", "table", name));
    }
  }

  private void readNamesBeside(TableName name) {
    try {
      Iterable<GetTablesResponse> pages =
          glue.getTablesPaginator(get -> get.databaseName(name.database()).maxResults(PAGE_SIZE));
      List<Table> all =
          firstPages(pages, GetTablesResponse::tableList, "tables of " + name.database());
      keep(name, all.stream().map(table -> parse(table).withoutColumns()).toList());
    } catch (EntityNotFoundException noDatabase) {
      Iterable<GetDatabasesResponse> pages =
          glue.getDatabasesPaginator(get -> get.maxResults(PAGE_SIZE));
      List<Database> all = firstPages(pages, GetDatabasesResponse::databaseList, "databases");
      databases =
          all.stream().map(database -> Json.expected(SdkJson.of(database), "Name")).toList();
    }
  }

  private <P, T> List<T> firstPages(Iterable<P> pages, Function<P, List<T>> items, String what) {
    IntPredicate goOn = read -> read < MOST_PAGES && deadline.left().compareTo(TIME_FOR_A_PAGE) > 0;
    Pages<T> first = Pages.of(pages, items, goOn);
    int count = first.items().size();
    if (first.more()) {
      Json.expect(count > 0, "name on its first pages");
      gaps.accept(Gap.worded("unread.catalog.more-names", "names", what, "count", count));
    }
    return first.items();
  }

  private void keep(TableName name, List<CatalogTable> found) {
    List<CatalogTable> kept =
        tables.computeIfAbsent(name.database(), database -> new ArrayList<>());
    for (CatalogTable table : found) {
      if (kept.stream().noneMatch(known -> known.name().equals(table.name()))) {
        kept.add(table);
      }
    }
  }

  private static CatalogTable parse(Table table) {
    return CatalogTable.from(SdkJson.of(table));
  }

  private static Gap denied(TableName name, AwsServiceException denial) {
    String key =
        String.valueOf(denial.getMessage()).contains("Lake Formation")
            ? "unread.catalog.lake-formation"
            : "unread.catalog.denied";
    return Gap.worded(
        key, "table", name, "actions", String.join(", ", EvidencePart.CATALOG.iamActions));
  }
}
