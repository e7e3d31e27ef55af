/* Some releases of cmark-gfm, such as conda-forge's, include a config.h but do not install it. */
#include <stdbool.h>
