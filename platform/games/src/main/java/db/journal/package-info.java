/** Migrations of the journal that SQL cannot express. Flyway finds them here, beside the others. */
@NullMarked
package db.journal;

import org.jspecify.annotations.NullMarked;
