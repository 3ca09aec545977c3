package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearestNamesTest {
  @ParameterizedTest
  @CsvSource({
    "total_points, points_total, true",
    "totalPoints, points_total, true",
    "customerid, CUSTOMER_ID, true",
    "custmer_id, customer_id, true",
    "ustomer_id, customer_id, true",
    "cust_id, customer_id, true",
    "order_amt, order_amount, true",
    "nmae, name, true",
    "amount, order_amount, true",
    "order_20261208, orders_20261208, true",
    "orders_v2, orders_v3, true",
    "orders, stores, false",
    "orders_20261208, orders_20261207, false",
    "id, order_id, false",
    "total_points, member_id, false",
    "order_refunds, order_lines, false",
    "customer_id, customer_name, false",
    "min_price, max_price, false",
    "order_date, order_rate, false",
    "is_active, is_inactive, false",
    "address1, address2, false",
    "address_1, address_2, false",
    "billing_address, shipping_address, false"
  })
  void onlyNamesThatAreMuchAlikeAreNear(String wrong, String name, boolean near) {
    assertThat(NearestNames.to(wrong, Stream.of(name))).hasSize(near ? 1 : 0);
  }

  @Test
  void aRespellingComesBeforeALongerName() {
    assertThat(NearestNames.to("total_points", Stream.of("total_points_b", "points_total")))
        .containsExactly("points_total", "total_points_b");
  }
}
