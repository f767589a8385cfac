#include "tests/core/properties/Property.h"

#include <QByteArray>

#include <gtest/gtest.h>

#include <sstream>

namespace reliquary::test {

void expectToHold(int cases, const std::function<void()>& property)
{
    const QByteArray overrides = qgetenv("RC_PARAMS");
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.seed = overrides.contains("seed=") ? parameters.seed : 1;
    parameters.maxSuccess = overrides.contains("max_success=") ? parameters.maxSuccess : cases;

    const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
    const rc::detail::TestResult result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{name, name}, parameters);
    if (!result.is<rc::detail::SuccessResult>()) {
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        ADD_FAILURE() << "With seed " << parameters.seed << ": " << report.str();
    }
}

} // namespace reliquary::test
