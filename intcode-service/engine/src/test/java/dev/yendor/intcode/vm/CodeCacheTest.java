package dev.yendor.intcode.vm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.intcode.program.Program;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import org.junit.jupiter.api.Test;

class CodeCacheTest {
    private static final long LIMIT = 4 << 20;

    private final CodeCache cache = new CodeCache(LIMIT, new Tuning(32, 64, 12, 0));

    private void runHotPrograms(int from, int to) {
        for (int i = from; i < to; i++) {
            Program program = Program.of(1001, 7, i, 7, 1105, 1, 0, 0);
            Machine machine = Machine.load(program, Overflow.WRAP, Host.with(cache));
            machine.run(Budget.DEFAULT.withSteps(1_000));
            assertThat(machine.read(7)).isEqualTo(500L * i);
        }
    }

    @Test
    void tenThousandHotProgramsLeaveHeapAndMetaspaceFlat() {
        runHotPrograms(0, 1_000);
        long before = memoryInUse();
        runHotPrograms(1_000, 11_000);
        assertThat(cache.regionsCompiled()).isEqualTo(11_000);
        assertThat(cache.bytes()).isLessThanOrEqualTo(LIMIT);
        // Kept, their classes alone would take over 15 MB.
        assertThat(memoryInUse() - before).isLessThan(3 << 20);
    }

    @Test
    void aProgramIsCompiledOnceUntilTheCacheIsCleared() {
        runHotPrograms(5, 6);
        runHotPrograms(5, 6);
        assertThat(cache.regionsCompiled()).isEqualTo(1);
        cache.clear();
        runHotPrograms(5, 6);
        assertThat(cache.regionsCompiled()).isEqualTo(2);
    }

    private static long memoryInUse() {
        System.gc();
        long metaspace = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .map(MemoryPoolMXBean::getUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
        return metaspace
                + ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
