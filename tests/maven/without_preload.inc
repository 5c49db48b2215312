<?php

// Under the sanitizers, their runtime is preloaded for PHP's sake alone, not for the programs that it starts.
putenv('LD_PRELOAD');
