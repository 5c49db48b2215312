<?php

/**
 * Splits PHP source into tokens: exactly what token_get_all() returns, with no warning and no need of ext/tokenizer.
 *
 * @param int $flags TOKEN_PARSE (1) also parses the code, so that a keyword used as a name is a T_STRING
 * @param bool $names gives each id as its name, such as 'T_ECHO'
 * @return list<array{int|string, string, int}|string>
 * @phpstan-return ($names is true ? list<array{string, string, int}|string> : list<array{int, string, int}|string>)
 * @throws CompileError with TOKEN_PARSE, a ParseError or CompileError if the code does not parse
 */
function jnibridge_tokens(string $code, int $flags = 0, bool $names = false): array
{
}

/**
 * The same tokens as three parallel lists. A one-character token's id is its byte; a token ends where the next starts.
 *
 * @return array{id: list<int>, offset: list<int>, line: list<int>}
 */
function jnibridge_token_table(string $code): array
{
}
