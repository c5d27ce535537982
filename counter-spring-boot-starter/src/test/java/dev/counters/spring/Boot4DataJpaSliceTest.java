package dev.counters.spring;

import org.springframework.boot.data.jpa.test.autoconfigure.DataJpaTest;

@DataJpaTest(showSql = false)
class Boot4DataJpaSliceTest extends DataJpaSlice {}
