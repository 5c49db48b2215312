--TEST--
A C++ library's exceptions and streams work, with the system's runtime or one of its own
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which need the C++ runtime loaded before them'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();
$source = write_file("$folder/answer.cpp", <<<'CPP'
    #include <iostream>
    #include <sstream>
    extern "C" int Java_shipped_Loader_answer()
    {
        std::ostringstream text;
        try {
            return std::stoi("none");
        } catch (const std::invalid_argument &) {
            text << 40 + 2;
        }
        std::cout << "caught " << std::flush;
        return std::stoi(text.str());
    }
    CPP);
run_program(['g++', '-c', '-fPIC', '-o', "$folder/answer.o", $source]);
show_answers(compile_library("$folder/libshared.so", '', "$folder/answer.o", '-lstdc++'));
show_answers(compile_library("$folder/libstatic.so", '', "$folder/answer.o", '-l:libstdc++.a'));
?>
--EXPECT--
hosted: caught 42
embedded: caught 42
hosted: caught 42
embedded: caught 42
