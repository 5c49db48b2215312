<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $glpk = $class('org.gnu.glpk.GLPK');
    $glpk->glp_term_out($glpk->GLP_OFF);

    // Fill a bag of size 10 with the most value.
    $problem = $glpk->glp_create_prob();
    $glpk->glp_set_obj_dir($problem, $glpk->GLP_MAX);
    $glpk->glp_add_cols($problem, 3);
    [$columns, $sizes] = [$glpk->new_intArray(4), $glpk->new_doubleArray(4)];
    foreach ([1 => [6, 30], [5, 21], [5, 20]] as $column => [$size, $value]) {
        $glpk->glp_set_col_kind($problem, $column, $glpk->GLP_BV);
        $glpk->glp_set_obj_coef($problem, $column, $value);
        $glpk->intArray_setitem($columns, $column, $column);
        $glpk->doubleArray_setitem($sizes, $column, $size);
    }
    $glpk->glp_add_rows($problem, 1);
    $glpk->glp_set_row_bnds($problem, 1, $glpk->GLP_UP, 0, 10);
    $glpk->glp_set_mat_row($problem, 1, 3, $columns, $sizes);
    $glpk->delete_intArray($columns);
    $glpk->delete_doubleArray($sizes);
    report('relaxed', $glpk->glp_simplex($problem, null), $glpk->glp_get_obj_val($problem));

    $improvements = 0;
    $class('org.gnu.glpk.GlpkCallback')->addListener(function ($tree) use ($glpk, &$improvements): void {
        $improvements += (int) ($glpk->glp_ios_reason($tree) === $glpk->GLP_IBINGO);
    });
    $glpk->glp_init_iocp($parameters = $class('org.gnu.glpk.glp_iocp')->new());
    $parameters->setSr_heur($glpk->GLP_OFF);
    $glpk->glp_intopt($problem, $parameters);
    report('whole', $glpk->glp_mip_status($problem) === $glpk->GLP_OPT, $glpk->glp_mip_obj_val($problem));
    report('taken', array_map(fn (int $column) => $glpk->glp_mip_col_val($problem, $column), [1, 2, 3]));
    report('the listener heard of a solution', $improvements > 0);

    // A listener that returns false keeps the library's complaint off the terminal.
    $class('org.gnu.glpk.GlpkTerminal')->addListener(fn (string $text) => false);
    report_failure('no such column', fn () => $glpk->glp_set_obj_coef($problem, 9, 1));
};

return new Job('glpk_java', [debian_jar('glpk-java')], $work);
