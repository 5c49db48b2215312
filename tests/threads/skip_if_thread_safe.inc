<?php

if (PHP_ZTS) {
    echo 'skip only on builds that are not thread-safe';
}
